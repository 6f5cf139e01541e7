//! Drives the app as a host would: events in, and the view read by its labels.

mod assist;
mod backup;
mod catalogue;
mod daily;
mod disk;
mod fixtures;
mod fuzz;
mod history;
mod import;
mod input;
mod later;
mod links;
mod looks;
mod navigation;
mod play;
mod practice;
mod review;
mod saving;
mod sides;
mod stress;
mod tab;
mod tabs;
