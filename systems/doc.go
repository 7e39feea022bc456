// Package systems is the rules of the game, and the schedule that orders them.
//
// A [Rulebook] lists the components, actions and systems of a game, and takes an
// extension's too. From it comes a [Level] for each map, which runs tics and
// offers the verbs that a system needs. Start reading at schedule.go.
package systems
