//! What play has earned.

use crate::protocol::Records;

pub fn earned(records: &Records) -> u64 {
    let journey = &records.journey;
    u64::from(journey.stars) + 2 * u64::from(journey.balloons)
}
