//! Windows starts the game without a console, so that none opens beside its window.

/// Borrows the console that the program was started from, if there is one, so that the command
/// line still prints. Streams that are redirected stay as they are.
pub(super) fn attach_to_parent() {
    const ATTACH_PARENT_PROCESS: u32 = u32::MAX;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process_id: u32) -> i32;
    }

    // It fails after a double-click, when there is nowhere to print.
    AttachConsole(ATTACH_PARENT_PROCESS);
}
