//! The engine as its callers see it. One test binary, to keep linking short.

mod arcade;
mod averages;
mod cases;
mod coach;
mod daily;
mod golden;
mod model;
mod properties;
mod reasons;
mod rules;
mod snapshot;
mod specials;
mod support;
mod text;
