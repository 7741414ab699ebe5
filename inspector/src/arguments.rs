use clap::ValueHint;
use labrys_core::Refusal;
use labrys_core::config::ConfigFiles;
use labrys_runner::{Launch, journal_folder};
use std::path::PathBuf;

/// The arguments that the game and the inspector share. Use it with `#[command(flatten)]`.
#[derive(Debug, Clone, clap::Args)]
pub struct Arguments {
    /// Start in this Tiled map, or this level of the game or the mod
    #[arg(long, value_name = "NAME|FILE", value_hint = ValueHint::FilePath)]
    pub level: Option<String>,
    /// A mod: its NPCs.json, player.json, difficulty/, levels/ and figures/. In play, saving a file reloads it
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub configs: Option<PathBuf>,
    /// A recording or script to open
    #[arg(value_name = "FILE.lab", value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
}

impl Arguments {
    /// How to start an interactive runner, which journals to the user's data folder.
    pub fn launch(self, playing: bool) -> Launch {
        Launch { level: self.level, configs: self.configs, file: self.file, playing, journal: journal_folder() }
    }

    /// The configs for a subcommand, which has no use for the other arguments.
    pub fn configs_only(self) -> Result<ConfigFiles, Refusal> {
        match self {
            Self { level: Some(_), .. } => {
                Err(Refusal::new("--level does not go with a command; a script chooses its level with `level NAME`"))
            }
            Self { file: Some(file), .. } => Err(Refusal::new("put the command before this file").in_file(&file)),
            Self { configs, .. } => Ok(ConfigFiles::new(configs)),
        }
    }
}
