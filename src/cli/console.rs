//! Windows starts the game without a console, so that none opens beside its window.

use std::ffi::c_void;

const ATTACH_PARENT_PROCESS: u32 = u32::MAX;
/// Input, output and error.
const STANDARD_STREAMS: [i32; 3] = [-10, -11, -12];
const FILE_TYPE_DISK: u32 = 1;
const FILE_TYPE_PIPE: u32 = 3;

// None of them reads through a handle, so a wrong one only makes the call fail.
#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn AttachConsole(process_id: u32) -> i32;
    safe fn GetStdHandle(stream: i32) -> *mut c_void;
    safe fn SetStdHandle(stream: i32, handle: *mut c_void) -> i32;
    safe fn GetFileType(handle: *mut c_void) -> u32;
}

/// Borrows the console that the program was started from, if there is one, so that the command
/// line still prints. Attaching may replace all three streams, so those that were redirected are put back.
pub(super) fn attach_to_parent() {
    let given = STANDARD_STREAMS.map(|stream| (stream, GetStdHandle(stream)));
    let redirected = given
        .into_iter()
        .filter(|&(_, handle)| matches!(GetFileType(handle), FILE_TYPE_DISK | FILE_TYPE_PIPE));
    let redirected = Vec::from_iter(redirected);
    // It fails after a double-click, when there is nowhere to print.
    AttachConsole(ATTACH_PARENT_PROCESS);
    for (stream, handle) in redirected {
        SetStdHandle(stream, handle);
    }
}
