// Package levels is the playthrough: the map in play, the frozen ones, and the
// ways between them. A [Game] takes one tic's commands at a time. Between tics it
// carries out the exit or link that the rules asked for, and it can be copied,
// saved, loaded and dumped.
//
// Nothing here names what a traveller holds. Package saves converts each field
// by its tag, so an extension's component travels with no further code.
package levels
