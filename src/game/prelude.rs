//! What every mode is built from.

pub(super) use bevy::math::{DVec2, DVec3};
pub(super) use bevy::prelude::*;
pub(super) use bevy_egui::{EguiPrimaryContextPass, egui};

pub(super) use super::cue::{Control, Cue};
pub(super) use super::input::{Device, Gesture, Gestures, Pointer, Shortcuts};
pub(super) use super::mode::{Mode, NewGame, Seeds};
pub(super) use super::saves::{Saved, Saves};
pub(super) use super::settings::{Aids, Settings};
pub(super) use super::text::{Text, tr};
pub(super) use super::ui::{Banner, Draw, Notice, Prompt, Screen, theme, widgets};
pub(super) use super::wake::Wake;
pub(super) use super::world::{
    Balls, Body, Down, Face, Impact, Playback, Position, SetUp, ShotFinished, Spin, Strike,
    Velocity, Venue,
};
pub(super) use super::{Launch, Step};
pub(super) use crate::physics::{self, Ball, Equipment, Stroke, Table, TableSize};
pub(super) use crate::rules::placement::Area;
