package scene

// An Icon is SVG path data: strokes on a 24x24 square.
type Icon string

// The icons.
const (
	IconBack    Icon = "M15 5l-7 7 7 7"
	IconNext    Icon = "M9 5l7 7-7 7"
	IconDown    Icon = "M7 10l5 5 5-5"
	IconClose   Icon = "M6 6l12 12M18 6L6 18"
	IconCheck   Icon = "M5 13l4.5 4.5L19 7"
	IconMenu    Icon = "M4 7h16M4 12h16M4 17h16"
	IconUndo    Icon = "M8 5L4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10"
	IconRedo    Icon = "M16 5l4 4-4 4M20 9H9.5a5 5 0 0 0 0 10H14"
	IconHint    Icon = "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 21h4"
	IconReview  Icon = "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0zM15.5 15.5L20 20"
	IconPlay    Icon = "M8 5v14l11-7z"
	IconCopy    Icon = "M9 9h11v11H9zM5 15H4V4h11v1"
	IconShare   Icon = "M12 15V4M8 7.5L12 3.5l4 4M7 11H5v9h14v-9h-2"
	IconNew     Icon = "M12 5v14M5 12h14"
	IconPuzzle  Icon = "M4 8h5a2.7 2.7 0 1 1 3 0h5v4.5a2.7 2.7 0 1 1 0 3V20H4z"
	IconJudge   Icon = "M12 4v16M8 20h8M5 7h14M6 7l-3 7a3.2 3.2 0 0 0 6 0zM18 7l-3 7a3.2 3.2 0 0 0 6 0z"
	IconHistory Icon = "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zM12 7v5l3 2"
	IconLink    Icon = "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11"
	IconBackup  Icon = "M12 4v11M8 11l4 4 4-4M5 16v4h14v-4"
	IconHelp    Icon = "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2 1-1.2 1.8M12 17v.01"
	IconStar    Icon = "M12 3l2.6 6 6.4.6-4.9 4.2 1.5 6.4-5.6-3.4-5.6 3.4 1.5-6.4L3 9.6 9.4 9z"
	IconTwo     Icon = "M11.5 8a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0zM2 19c.7-3.5 3-4.5 6-4.5s5.3 1 6 4.5M15 4.8a3.4 3.4 0 1 1 0 6.4M17.5 14.7c2.3.4 4 1.5 4.5 4.3"
	IconRobot   Icon = "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v1.5M15 13v1.5"
	IconTrophy  Icon = "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3.5c0 4 1.5 5.5 4 6M17 5h3.5c0 4-1.5 5.5-4 6M12 14v4M8 21l1-3h6l1 3z"
	IconSend    Icon = "M21 3L3 10.5l7 3.5 3.5 7zM21 3L10 14"
	IconPlayers Icon = "M16 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM4.5 20c1-4 4-5 7.5-5s6.5 1 7.5 5"
	IconGlobe   Icon = "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zM3 12h18M12 3c5 5 5 13 0 18c-5-5-5-13 0-18z" // leads someone who cannot read the menu to its languages
)
