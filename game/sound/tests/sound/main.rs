//! Levels and spectra, measured on what the mixer puts out.

mod effects;
mod mixing;
mod recording;
mod themes;
