//! The `runout` program.

#![cfg_attr(feature = "game", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    runout::run()
}
