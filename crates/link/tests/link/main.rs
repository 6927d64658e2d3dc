//! Links, as they are written, mangled on the way, and read.

mod damage;
mod fuzz;
mod games;
mod messages;
mod released;
mod round_trips;
mod sizes;
mod studies;
mod trails;
