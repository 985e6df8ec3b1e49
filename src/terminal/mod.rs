#![doc = include_str!("README.md")]

mod capabilities;
mod environment;
mod event;
mod event_loop;
mod graphics;
#[cfg(unix)]
mod input;
mod job_control;
mod line_loop;
mod output;
pub mod platform;
mod queries;
mod runner;
mod shutdown;
mod uptime;
mod workers;

pub use self::event_loop::run;
pub use self::line_loop::run_in_lines;
