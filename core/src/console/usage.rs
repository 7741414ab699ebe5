/// How a command is written, for help and for messages.
#[derive(Debug, Clone, Copy)]
pub struct Usage {
    /// Its first word.
    pub name: &'static str,
    /// What follows. Brackets mark what may be left out.
    pub arguments: &'static str,
    /// What it does.
    pub summary: &'static str,
}

macro_rules! usages {
    ($($name:literal $arguments:literal $summary:literal)*) => {
        &[$(Usage { name: $name, arguments: $arguments, summary: $summary }),*]
    };
}

/// Every command.
pub const COMMANDS: &[Usage] = usages! {
    "arena" "W" "new history on a bare floor"
    "level" "NAME|FILE" "new history in a built-in level or a Tiled map"
    "restart" "" "new history in the same level"
    "seed" "N" "new history in the same level, with another seed"
    "difficulty" "easy|normal|hard" "sets the overlay for the next history"
    "solid" "X Y W H" "adds a solid block, at tick 0"
    "hazard" "X Y W H" "adds a hazard, at tick 0"
    "spawn" "KIND X Y [as NAME]" "adds an enemy or a pickup"
    "remove" "NAME" "takes it out of the world"
    "set" "PATH JSON" "sets a state or config value"
    "hold" "[BUTTON...]" "holds these buttons from now on"
    "tap" "BUTTON [TICKS]" "holds one more button for a few ticks"
    "charge" "NAME X Y" "starts a charge at that point, if ready"
    "endcharge" "NAME" "ends a charge"
    "bolt" "X Y [skyOffset=8] [speed=12] [damage=0] [freezeTicks=120]" "drops a bolt"
    "effect" "NAME TICKS MULTIPLIER" "applies a speed effect; 0 ticks is permanent"
    "respawn" "" "returns to the last checkpoint"
    "thread" "TICKS" "uses Ariadne's thread"
    "relevel" "JSON" "swaps in a level; a saved map is recorded as this"
    "reconfig" "JSON" "patches the config; a saved file is recorded as this"
    "step" "[N]" "moves the cursor forward"
    "back" "[N]" "moves the cursor back"
    "goto" "TICK" "moves the cursor to a tick"
    "until" "EXPR" "steps until it is true"
    "find" "EXPR" "moves to the next tick at which it turns true"
    "rfind" "EXPR" "moves to the last tick at which it turned true"
    "break" "EXPR" "pauses the running game when it turns true"
    "enable" "N" "switches a breakpoint on"
    "disable" "N" "switches a breakpoint off"
    "unbreak" "N" "deletes a breakpoint"
    "watch" "EXPR" "pins a value and its plot"
    "unwatch" "N" "deletes a watch"
    "print" "EXPR" "prints its value"
    "expect" "EXPR" "fails unless it is true, and is saved with the run"
    "unexpect" "" "takes the checks of this tick off the branch"
    "events" "" "prints every event up to the cursor"
    "hash" "" "prints a string that stands for the world"
    "why" "NAME" "explains an actor's tasks, speed and last hit"
    "diff" "[BRANCH]" "finds where this branch first plays out differently"
    "sweep" "PATH V1,V2,... EXPR" "tries each value from here to the end"
    "branches" "" "lists the branches"
    "branch" "BRANCH" "switches to a branch"
    "rename" "BRANCH NEW" "names a branch"
    "drop" "BRANCH" "deletes a branch"
    "compare" "[BRANCH]" "shows another branch as a ghost, or none"
    "save" "FILE.lab" "writes this line of history as a recording"
    "open" "FILE.lab" "loads a recording or a script"
    "writeback" "" "writes tuned values to the config files"
};
