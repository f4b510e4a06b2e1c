package inarow

// Depth is counted in fractions of a ply, as moves differ in what they cost.
const onePly = 16

// These numbers were tuned together, by playing slightly different settings
// against each other at five in a row (SPSA).
const (
	// The depth that a move costs, where it is not a whole ply.
	fourCost    = 11
	threeCost   = 11
	defenceCost = 5
	// A threatened position is searched this far past the end of the depth.
	threatOvertime = 22
	// A position with no move in the table loses this much depth.
	noMovePenalty = 8

	// An estimate this far above the window, for each ply left, is trusted.
	surplusPerPly = 74
	// So is one this far below it, plus so much for the square of the plies left.
	deficitBase, deficitPerPly = 125, 210
	// A pass is tried from this far above the window, and with this much less
	// depth than three quarters.
	passMargin, passReduction = 34, 52

	// Moves are tried if their urge is within this of the best, plus so much a ply.
	spreadBase, spreadPerPly = 138, 34
	// The number of moves tried at the last ply, and its growth, in sixteenths.
	widthBase, widthGrowth = 58, 21
	// How much depth a move loses by its place in the order, and by its urge.
	lateWeight, gapWeight = 17, 16
	// The sixteenths of that loss which apply on the principal variation.
	principalShare = 9

	// The most urge that history adds to a move, and the urge of a known answer.
	historyLimit, answerBonus = 91, 48

	// The first window at the root reaches this far each way from the last score.
	aspiration = 45
)

// thoroughDepth is the depth from which a position that seems lost has every
// move tried, to prove it.
const thoroughDepth = 6 * onePly
