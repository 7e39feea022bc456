// Package processes holds only tests, in which real programs play over QUIC on a bad network.
package processes
