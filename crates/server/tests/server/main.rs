//! Every test runs on SQLite and on PostgreSQL.

/// Declares tests that take a [`harness::Server`].
macro_rules! on_both {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(&crate::harness::Server::on_sqlite()); })*
        }

        mod postgres {
            $(#[test] fn $test() { crate::harness::Server::on_postgres().inspect(super::$test); })*
        }
    };
}

mod accounts;
mod clubs;
mod device;
mod guards;
mod harness;
mod libraries;
mod postgres;
mod released;
mod weather;
