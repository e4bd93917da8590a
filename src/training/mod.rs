//! Exercises that make a player better.

pub mod caption;
pub mod career;
pub mod drill;
pub mod my_table;
pub mod puzzle;
pub mod real_table;
