/// How a command is written, for help and for messages.
#[derive(Debug, Clone, Copy)]
pub struct Usage {
    /// Which command it is.
    pub verb: Verb,
    /// Its first word.
    pub name: &'static str,
    /// What follows. Brackets mark what may be left out.
    pub arguments: &'static str,
    /// What it does.
    pub summary: &'static str,
}

macro_rules! verbs {
    ($($verb:ident $arguments:literal $summary:literal)*) => {
        /// The first word of a command. The parser matches on it, so a verb cannot lack its arm.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::IntoStaticStr)]
        #[strum(serialize_all = "lowercase", const_into_str)]
        pub enum Verb { $(#[doc = $summary] $verb),* }

        /// Every command.
        pub const COMMANDS: &[Usage] =
            &[$(Usage { verb: Verb::$verb, name: Verb::$verb.into_str(), arguments: $arguments, summary: $summary }),*];
    };
}

verbs! {
    Arena "W" "new history on a bare floor"
    Level "NAME|FILE" "new history in a built-in level or a Tiled map"
    Restart "" "new history in the same level"
    Seed "N" "new history in the same level, with another seed"
    Difficulty "easy|normal|hard" "sets the overlay for the next history"
    Solid "X Y W H" "adds a solid block, at tick 0"
    Hazard "X Y W H" "adds a hazard, at tick 0"
    Spawn "KIND X Y [as NAME]" "adds an enemy or a pickup"
    Remove "NAME" "takes it out of the world"
    Set "PATH JSON" "sets a state or config value"
    Hold "[BUTTON...]" "holds these buttons from now on"
    Tap "BUTTON [TICKS]" "holds one more button for a few ticks"
    Press "BUTTON FROM TO" "holds one button in those ticks, and keeps all other input"
    Release "BUTTON FROM TO" "lets go of one button in those ticks"
    Shift "BUTTON TICK BY" "moves the press that covers that tick, later or earlier"
    Trim "" "ends the history at the cursor"
    Undo "" "takes back the last change to the history"
    Redo "" "makes that change again"
    Charge "NAME X Y" "starts a charge at that point, if ready"
    Endcharge "NAME" "ends a charge"
    Bolt "X Y [skyOffset=8] [speed=12] [damage=0] [freezeTicks=120] [targets=player]" "drops a bolt"
    Effect "NAME TICKS MULTIPLIER" "applies a speed effect; 0 ticks is permanent"
    Respawn "" "returns to the last checkpoint"
    Thread "TICKS" "uses Ariadne's thread"
    Relevel "JSON" "swaps in a level; a saved map is recorded as this"
    Reconfig "JSON" "patches the config; a saved file is recorded as this"
    Step "[N]" "moves the cursor forward"
    Back "[N]" "moves the cursor back"
    Goto "TICK|NAME" "moves the cursor to a tick or a bookmark"
    Mark "NAME" "bookmarks the cursor's tick"
    Unmark "NAME" "deletes a bookmark"
    Until "EXPR" "steps until it is true"
    Find "EXPR" "moves to the next tick at which it turns true"
    Rfind "EXPR" "moves to the last tick at which it turned true"
    Break "EXPR" "pauses the running game when it turns true"
    Enable "N" "switches a breakpoint on"
    Disable "N" "switches a breakpoint off"
    Unbreak "N" "deletes a breakpoint"
    Watch "EXPR" "shows a value and its plot"
    Unwatch "N" "deletes a watch"
    Print "EXPR" "prints its value"
    Expect "EXPR" "fails unless it is true, and is saved with the run"
    Unexpect "" "takes the checks of this tick off the branch"
    Events "" "prints every event up to the cursor"
    Hash "" "prints a string that stands for the world"
    Why "NAME" "explains an actor's tasks, speed and last hit"
    Count "EXPR" "counts the ticks of this branch in which it is true"
    Sum "EXPR [by FIELD]" "totals it over this branch"
    Totals "" "sums the damage, freezes, rushes and sprint of this branch"
    Diff "[BRANCH] [only PATH]" "finds where this branch first plays out differently"
    Sweep "PATH V1,V2,... EXPR" "tries each value from here to the end"
    Solve "EXPR [avoiding EXPR] [without BUTTON...] [within TICKS]" "finds input that makes it true"
    Escape "" "finds the last tick from which the last hit could be avoided"
    Shrink "EXPR" "finds the simplest run in which it still turns true"
    Repair "" "finds input that does again what the run did before a change"
    Audit "" "plays the level with simulated players, and reports"
    Budget "TICKS" "sets the simulated ticks after which a search stops"
    Branches "" "lists the branches"
    Branch "BRANCH" "switches to a branch"
    Rename "BRANCH NEW" "names a branch"
    Drop "BRANCH" "deletes a branch"
    Compare "[BRANCH]" "shows another branch as a ghost, or none"
    Save "FILE.lab" "writes this line of history as a recording"
    Export "FILE.csv EXPR, EXPR..." "writes a table with a row for each tick"
    Open "FILE.lab" "loads a recording or a script"
    Reload "" "reads the config files and the map again"
    Writeback "" "writes tuned values to the config files"
}
