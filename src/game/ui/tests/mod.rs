mod handheld;
mod navigation;
mod notices;
mod screens;
mod settings;
