mod laws;
mod playing;
