#![doc = include_str!("README.md")]

mod answers;
mod capabilities;
mod event;
mod event_loop;
mod graphics;
#[cfg(unix)]
mod input;
mod job_control;
mod output;
pub mod platform;
mod shutdown;
mod uptime;
mod workers;

pub use self::event_loop::run;
