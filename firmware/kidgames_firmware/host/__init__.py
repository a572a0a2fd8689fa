"""The computer that the box runs on: which board it is, its folders, its files and its wires."""
