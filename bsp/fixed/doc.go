// Package fixed is the arithmetic of the simulation: 16.16 lengths and 32-bit
// angles. It rounds as Doom does, so that demos replay exactly on any machine.
package fixed
