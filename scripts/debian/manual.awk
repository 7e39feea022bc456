# Turns the output of landmark -help into a manual page, so that the two never differ.
function escaped(text) {
	gsub(/\\/, "\\e", text)
	gsub(/-/, "\\-", text)
	return "\\&" text
}
BEGIN {
	print ".TH LANDMARK 6"
	print ".SH NAME"
	print "landmark \\- a Doom engine with seamless travel between maps"
}
NR == 1 || /^$/ { next }
/^  / {
	split(substr($0, 3), column, /  +/)
	print ".TP\n\\fB" escaped(column[1]) "\\fR\n" escaped(column[2])
	next
}
/[.:]/ {
	print (notes++ ? ".PP" : ".SH NOTES") "\n" escaped($0)
	next
}
{ print ".SH " toupper($0) }
END {
	print ".SH FILES"
	print ".TP\n.I ~/.config/landmark/settings.toml\nThe settings"
	print ".TP\n.I ~/.local/share/landmark/\nSaves, screenshots and installed mods"
	print ".SH SEE ALSO\nThe manual in\n.I /usr/share/doc/landmark/"
}
