// Package landmark is a Doom engine to build on.
//
// Make an [Engine], add components, systems, actions, mods and console commands to it, and call
// [Engine.Main]: the program then has the whole of landmark's command line. A component can at
// once be set from TOML, saved, rewound and dumped. To test what was added, [Engine.Start] a
// headless [Game] on a map from package sketch.
//
// A system is given a [systems.Level], whose methods are the verbs of the game. It must keep all its
// state in components and flags, and take its chances from Level.Random, or saves and demos will not hold.
//
// Only the window needs cgo and SDL. With CGO_ENABLED=0, all that is headless still works.
package landmark
