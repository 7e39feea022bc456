// Package mods loads content: an IWAD, other WADs, DeHackEd patches, and mods in
// folders or zips.
//
// [Load] gives a [Content], which holds the tables that the rules read, the art
// and the maps. Any number of games may share one, from any goroutines. To
// reload, call Load again; the old Content stays as it was.
package mods
