//! The phrases of the catalogues, as the build generates them.
#![allow(non_camel_case_types)]

use alloc::string::String;
use core::fmt::Display;

use crate::figures::grouped;
use crate::lookup::{Place, Words};

include!(concat!(env!("OUT_DIR"), "/phrases.rs"));
