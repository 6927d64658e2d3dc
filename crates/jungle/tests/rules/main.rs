//! The rules, tested through the public API.

mod captures;
mod chasing;
mod danger;
mod draft;
mod endings;
mod history;
mod house_rules;
mod model;
mod movement;
mod notation;
mod odds;
mod pasting;
mod perft;
mod properties;
mod remarks;
mod snapshot;
mod support;
mod text;
mod tree;
