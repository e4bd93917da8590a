//! Telling of a failure when the game's own window cannot. It may be called on any thread.

use std::process::Command;

const TITLE: &str = "Runout";

/// Each program that can show a message, and its arguments up to the words.
const PROGRAMS: &[(&str, &[&str])] = if cfg!(target_os = "macos") {
    // A box of our own would wait for the main thread, which may be waiting for this one.
    const ALERT: &str =
        "on run {heading, body}\ndisplay alert heading message body as critical\nend run";
    &[("/usr/bin/osascript", &["-e", ALERT, TITLE])]
} else {
    &[
        (
            "zenity",
            &["--error", "--no-markup", "--title", TITLE, "--text"],
        ),
        ("kdialog", &["--title", TITLE, "--error"]),
        ("notify-send", &["--urgency=critical", TITLE]),
        ("xmessage", &["-center", "-title", TITLE]),
    ]
};

pub fn show_error(words: &str) {
    if cfg!(windows) {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title(TITLE).set_description(words).show();
        return;
    }
    for &(program, arguments) in PROGRAMS {
        let ended = Command::new(program).args(arguments).arg(words).status();
        // A box that is closed reports a failure too, but a notification fails only if nobody shows it.
        if ended.is_ok_and(|status| status.success() || program != "notify-send") {
            return;
        }
    }
}
