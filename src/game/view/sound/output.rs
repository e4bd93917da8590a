//! The way from kira to the system's sound device.
//!
//! Kira's own back end panics if a device cannot be opened again, and stays silent if there was
//! none at that moment. This one only says that it is lost, and the speaker opens another.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use kira::backend::cpal::cpal;
use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{BufferSize, ErrorKind, StreamConfig, SupportedBufferSize};
use kira::backend::{Backend, Renderer};

use crate::game::platform::IS_PAGE;

/// In seconds. A sound waits for at most one period, and two are queued.
/// A page mixes between its frames, so there a period has to outlast one.
const PERIOD: f32 = if IS_PAGE { 0.045 } else { 0.006 };

pub(super) trait Output: Backend<Settings = ()> {
    /// It still works, and is still the one that the system would choose.
    fn is_current(&self) -> bool;
}

pub(super) struct SystemOutput {
    device: cpal::Device,
    config: StreamConfig,
    is_lost: Arc<AtomicBool>,
    stream: Option<cpal::Stream>,
}

impl Backend for SystemOutput {
    type Settings = ();
    type Error = cpal::Error;

    fn setup((): (), _: usize) -> Result<(Self, u32), cpal::Error> {
        // With no device, ALSA would fill the terminal each time that one is looked for.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();
        let device = cpal::default_host().default_output_device();
        let device = device.ok_or(cpal::Error::new(ErrorKind::DeviceNotAvailable))?;
        let usual = device.default_output_config()?;
        let mut config = usual.config();
        if let SupportedBufferSize::Range { min, max } = *usual.buffer_size() {
            let frames = (PERIOD * config.sample_rate as f32) as u32;
            config.buffer_size = BufferSize::Fixed(frames.min(max).max(min));
        }
        let output = Self {
            device,
            config,
            is_lost: Arc::default(),
            stream: None,
        };
        // The renderer is given away only once, so the short period is tried without it.
        let trial = (output.device).build_output_stream(config, |_: &mut [f32], _| {}, drop, None);
        let config = trial.map_or(usual.config(), |_| config);
        Ok((Self { config, ..output }, config.sample_rate))
    }

    fn start(&mut self, mut renderer: Renderer) -> Result<(), cpal::Error> {
        let (channels, is_lost) = (self.config.channels, self.is_lost.clone());
        let fill = move |samples: &mut [f32], _: &_| {
            renderer.on_start_processing();
            renderer.process(samples, channels);
        };
        let note = move |error: cpal::Error| {
            use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
            let goes_on = matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun);
            is_lost.fetch_or(!goes_on, Ordering::Relaxed);
        };
        let stream = (self.device).build_output_stream(self.config, fill, note, None)?;
        self.stream.insert(stream).play()
    }
}

impl Output for SystemOutput {
    fn is_current(&self) -> bool {
        let chosen = cpal::default_host().default_output_device();
        !self.is_lost.load(Ordering::Relaxed)
            && chosen.is_some_and(|it| it.id().ok() == self.device.id().ok())
    }
}
