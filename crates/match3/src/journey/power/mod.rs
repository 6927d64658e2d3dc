//! The animals' powers. Each is one file, which says who has it, where it can be aimed and what it
//! then does. `position/charges.rs` charges them, and `position/powers.rs` carries out their deeds.

pub(super) mod ability;
mod aiming;
mod dazzle;
mod dig;
mod dive;
mod doze;
mod gnaw;
mod graze;
mod hop;
mod juggle;
mod roar;
mod sidle;
mod spray;
mod stomp;
mod swarm;

use self::ability::Ability;
use super::vocabulary::Power;

impl Power {
    pub(super) fn ability(self) -> &'static dyn Ability {
        match self {
            Self::Spray => &spray::Spray,
            Self::Dive => &dive::Dive,
            Self::Hop => &hop::Hop,
            Self::Stomp => &stomp::Stomp,
            Self::Graze => &graze::Graze,
            Self::Gnaw => &gnaw::Gnaw,
            Self::Juggle => &juggle::Juggle,
            Self::Sidle => &sidle::Sidle,
            Self::Dazzle => &dazzle::Dazzle,
            Self::Dig => &dig::Dig,
            Self::Swarm => &swarm::Swarm,
            Self::Roar => &roar::Roar,
            Self::Doze => &doze::Doze,
        }
    }
}
