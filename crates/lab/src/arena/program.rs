//! An engine in another process, which is asked and answers in lines.

use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use crate::input::Lines;

/// An engine that is this much later than its time allows is taken to have hung.
const PATIENCE: Duration = Duration::from_secs(60);
/// An engine that talks while nobody listens is made to wait, so that it cannot fill the memory.
const MOST_UNREAD_LINES: usize = 16;

#[derive(Clone, Copy)]
pub enum MoveLimit {
    Time(Duration),
    Nodes(u64),
}

pub struct Program {
    command: String,
    process: Child,
    input: ChildStdin,
    output: Receiver<String>,
}

impl Program {
    pub fn start(command: &str) -> Result<Self> {
        let words = shlex::split(command).unwrap_or_default();
        let (program, arguments) =
            words.split_first().with_context(|| format!("`{command}` is not a command"))?;
        let spawned = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut process = spawned.with_context(|| format!("cannot start `{command}`"))?;
        let (input, lines) = process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        let (sender, output) = mpsc::sync_channel(MOST_UNREAD_LINES);
        let name = command.to_owned();
        thread::spawn(move || forward(lines, &sender, &name));
        Ok(Self { command: command.into(), process, input, output })
    }

    /// Sends a `position` line and a `go`. Returns the answer, and the time that it took.
    pub fn best_move(
        &mut self,
        position: &str,
        move_limit: MoveLimit,
    ) -> Result<(String, Duration)> {
        let (limit, time) = match move_limit {
            MoveLimit::Time(time) => (format!("movetime {}", time.as_millis()), time),
            MoveLimit::Nodes(nodes) => (format!("nodes {nodes}"), Duration::from_micros(nodes)),
        };
        let began = Instant::now();
        let answer = self.ask(&format!("{position}\ngo {limit}"), "bestmove", time)?;
        Ok((answer, began.elapsed()))
    }

    /// Sends some lines, waits for one that begins with `keyword`, and returns its second word.
    pub fn ask(&mut self, question: &str, keyword: &str, time: Duration) -> Result<String> {
        let command = &self.command;
        let sent = self.input.write_all(format!("{question}\n").as_bytes());
        // Not passed on as it is: a broken pipe would be taken for the end of our own output.
        ensure!(sent.is_ok(), "`{command}` ended without saying {keyword}");
        let began = Instant::now();
        loop {
            let line =
                match self.output.recv_timeout((time + PATIENCE).saturating_sub(began.elapsed())) {
                    Ok(line) if began.elapsed() < time + PATIENCE => line,
                    Err(RecvTimeoutError::Disconnected) => {
                        bail!("`{command}` ended without saying {keyword}")
                    }
                    _ => bail!("`{command}` did not say {keyword} in time"),
                };
            let mut words = line.split_whitespace();
            if words.next() == Some(keyword) {
                return Ok(words.next().unwrap_or_default().into());
            }
        }
    }
}

/// A line that cannot be read is passed over like any other that is no answer, with one warning.
fn forward(output: ChildStdout, sender: &SyncSender<String>, command: &str) {
    let (mut lines, mut has_warned) = (Lines::new(BufReader::new(output)), false);
    while let Ok(Some(line)) = lines.read() {
        if let Err(fault) = &line
            && !has_warned
        {
            has_warned = true;
            crate::report("warning", &format!("passing over output of `{command}`: {fault}"));
        }
        if sender.send(line.unwrap_or_default()).is_err() {
            return;
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
