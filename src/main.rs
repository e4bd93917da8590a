//! The `runout` program.

fn main() -> std::process::ExitCode {
    runout::run()
}
