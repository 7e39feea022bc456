// Package modtest has only tests. They write mods as a modder would, play them on small maps, and assert what a player would see.
package modtest
