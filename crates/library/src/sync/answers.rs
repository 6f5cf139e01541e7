//! What the server says of a player's devices and clubs, as words. docs/server.md has the routes.

use alloc::vec::Vec;

use crate::{Label, fields};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub games: u64,
    pub bytes: u64,
    pub has_recovery_code: bool,
    pub devices: Vec<Device>,
}

fields!(struct Account { games, bytes, has_recovery_code, devices });

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Device {
    pub id: u64,
    /// Its browser and system.
    pub name: Option<Label>,
    /// The date of its last change.
    pub seen: u64,
    /// It is the one that asks.
    pub is_this: bool,
}

fields!(struct Device { id, name, seen, is_this });

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Club {
    pub id: u64,
    pub name: Label,
    /// The player who asks.
    pub is_founder: bool,
}

fields!(struct Club { id, name, is_founder });

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    pub club: Club,
    pub members: Vec<Member>,
}

fields!(struct Standings { club, members });

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// It holds in this club only.
    pub id: u64,
    pub name: Label,
    pub is_you: bool,
    /// Today's daily result, the sum of the last seven days', and the best game on the usual board.
    pub entries: [Option<Entry>; 3],
}

fields!(struct Member { id, name, is_you, entries });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub score: u64,
    /// What opens it: a day's seed, which for a week is that of its best day, or 0 for the best game.
    pub list: u64,
}

fields!(struct Entry { score, list });
