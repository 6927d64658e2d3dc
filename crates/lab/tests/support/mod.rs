//! Checks on what a run of the lab printed.

use std::process::Output;

/// Standard error is not a terminal here, so it must have no progress bar.
#[track_caller]
pub fn printed(output: Output) -> String {
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
pub fn assert_refused(output: &Output, reason: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success());
    assert!(message.lines().count() == 1 && message.contains(reason), "{message}");
}
