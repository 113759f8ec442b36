// Every message that can reach the board, with its English wording: in lower case, with no final
// stop. The names of codes and arguments are part of the JSON API, and each needs its Czech in
// protocol/web/page/text/messages_cs.js.
//
// <name> is an argument. <name:,> groups a number's digits, and <name:ply:plies> counts with it. A
// list reads "a, b or c".
#pragma once

#include "protocol/notation/message.hpp"

// clang-format off
namespace orloj::msg {

using Code = MessageCode;

// Moves
inline constexpr Code kNotAMove{"not-a-move",
    "\"<text>\" is not a move: name its squares, as in c3-d4 or a1xe5xg3"};
inline constexpr Code kAmbiguousMove{"ambiguous-move", "more than one capture fits: <moves>"};
inline constexpr Code kAmbiguousShortMove{"ambiguous-short-move", "more than one move fits: <moves>"};
inline constexpr Code kNoShortMove{"no-short-move", "no move goes from the <file>-file to <square>"};
inline constexpr Code kGameOver{"game-over", "the game is over: <side> has no move"};
inline constexpr Code kNoPiece{"no-piece", "there is no piece on <square>"};
inline constexpr Code kEnemyPiece{"enemy-piece",
    "the piece on <square> is <owner>'s, and it is <side>'s move"};
inline constexpr Code kOccupied{"occupied", "<square> is occupied"};
inline constexpr Code kSameSquare{"same-square", "the piece must leave its square"};
inline constexpr Code kNotDiagonal{"not-diagonal", "pieces move only along diagonals"};
inline constexpr Code kNotStraight{"not-straight",
    "pieces move only along ranks, files and diagonals"};
inline constexpr Code kStepBackward{"step-backward", "men do not move backward"};
inline constexpr Code kStepTooLong{"step-too-long", "a <piece> steps only one square"};
inline constexpr Code kMustCapture{"must-capture", "capturing is compulsory: <moves>"};
inline constexpr Code kKingMustCapture{"king-must-capture", "a king can capture and must: <moves>"};
inline constexpr Code kCaptureUnfinished{"capture-unfinished", "the capture must go on: <moves>"};
inline constexpr Code kCaptureBackward{"capture-backward", "men do not capture backward"};
inline constexpr Code kCrowningEndsMove{"crowning-ends-move",
    "a man that is crowned ends its move there, on <square>"};
inline constexpr Code kNoSuchCapture{"no-such-capture",
    "no capture goes from <from> to <to>; this piece can play <moves>"};
inline constexpr Code kNothingToCapture{"nothing-to-capture",
    "there is nothing to capture between <from> and <to>"};
inline constexpr Code kOwnPieceInWay{"own-piece-in-way",
    "<side>'s own piece on <square> is in the way"};
inline constexpr Code kJumpedTwice{"jumped-twice",
    "the piece on <square> cannot be jumped twice, and stays until the move ends"};
inline constexpr Code kJumpOverTwo{"jump-over-two", "a jump passes over only one piece"};
inline constexpr Code kJumpTooLong{"jump-too-long",
    "a <piece> jumps only an adjacent piece, and lands directly behind it"};
inline constexpr Code kWrongLanding{"wrong-landing",
    "the king must land where it can go on capturing"};
inline constexpr Code kInstead{"instead", "<cause>: <moves>"};
inline constexpr Code kAtPly{"at-ply", "<side> cannot play \"<move>\" at ply <ply>: <cause>"};
inline constexpr Code kTooManyPlies{"too-many-plies", "a game may have at most <most:,> plies"};

// Squares and positions
inline constexpr Code kNoSuchSquare{"no-such-square",
    "there is no square \"<text>\": the board runs from a1 to h8"};
inline constexpr Code kNoSuchNumber{"no-such-number",
    "there is no square \"<text>\": the numbers run from 1 to <most>"};
inline constexpr Code kUnnumberedBoard{"unnumbered-board",
    "the squares of <game> have no numbers: write \"<text>\" as a letter and a digit"};
inline constexpr Code kLightSquare{"light-square",
    "<square> is a light square, and only the dark ones are used in <game>"};
inline constexpr Code kNotASquare{"not-a-square", "\"<text>\" is not a square"};
inline constexpr Code kMissingSquare{"missing-square", "a square is missing after a K or a dash"};
inline constexpr Code kSquareTwice{"square-twice", "<square> is used twice"};
inline constexpr Code kBadRange{"bad-range",
    "a range runs from a lower square number to a higher one, as in 21-32"};
inline constexpr Code kMixedSquares{"mixed-squares",
    "square numbers and letters are mixed at \"<text>\"; does each list start with W or B?"};
inline constexpr Code kNotAFen{"not-a-fen",
    "\"<text>\" is not a FEN, which starts with the side to move, as in W:Wa1,Kc3:Bb8,Kd8"};
inline constexpr Code kBadFenField{"bad-fen-field",
    "the field \"<text>\" must start with W, B, H or F"};
inline constexpr Code kFenFieldTwice{"fen-field-twice", "there is more than one <letter> field"};
inline constexpr Code kMissingSide{"missing-side",
    "<side>'s pieces are missing: write :<letter> even if there are none"};
inline constexpr Code kUncrownedMan{"uncrowned-man",
    "<side>'s man on <square> is on its far rank: write <king> for a king"};
inline constexpr Code kTooManyPieces{"too-many-pieces",
    "<side> has <count> pieces, more than the <most> that a side starts with; "
    "<square> is one too many"};
inline constexpr Code kNoSuchRuleSet{"no-such-rule-set",
    "there is no rule set \"<text>\": choose <names>"};
inline constexpr Code kNoSuchChoice{"no-such-choice", "<name> must be <choices>, not \"<text>\""};
inline constexpr Code kNoSuchMaterial{"no-such-material",
    "\"<text>\" is no material: give up to <most> men and kings, as in 2m1k-0m1k"};
inline constexpr Code kOutOfRange{"out-of-range",
    "<name> must be a whole number from <least> to <most>, not \"<text>\""};

// Text files
inline constexpr Code kBinary{"binary",
    "this is binary data, not text in UTF-8, UTF-16 or Windows-1250"};
inline constexpr Code kCutCharacter{"cut-character",
    "the UTF-16 text is cut off inside a character"};
inline constexpr Code kNoEncoding{"no-encoding", "this system cannot convert text from <encoding>"};
inline constexpr Code kLineTooLong{"line-too-long", "the line is longer than <megabytes> MB"};
inline constexpr Code kUnreadable{"unreadable", "it cannot be read: <detail>"};

// PDN
inline constexpr Code kInFile{"in-file", "<file>: <cause>"};
inline constexpr Code kAtLine{"at-line", "line <line>: <cause>"};
inline constexpr Code kAtMove{"at-move", "move <move>: <cause>"};
inline constexpr Code kAtVariation{"at-variation", "move <move> in a variation: <cause>"};
inline constexpr Code kLegalUnder{"legal-under", "<cause>; the game is legal under <variant>"};
inline constexpr Code kNoGame{"no-game", "<file> holds no game"};
inline constexpr Code kMarkup{"markup", "this is a web page or other markup, not PDN"};
inline constexpr Code kRichText{"rich-text",
    "this is rich text (RTF), not PDN: save it as plain text"};
inline constexpr Code kBadFenTag{"bad-fen-tag", "the FEN is wrong: <cause>"};
inline constexpr Code kNotATag{"not-a-tag",
    "\"<text>\" is not a tag, which stands on one line as [Name \"value\"]"};
inline constexpr Code kStrayMove{"stray-move",
    "\"<text>\" is not a move; write just its squares, as in c3-d4"};
inline constexpr Code kStrayWord{"stray-word",
    "\"<text>\" is not a move; a comment goes between { and }"};
inline constexpr Code kStrayLine{"stray-line",
    "\"<text>\" is neither a tag nor moves; a comment goes between { and }"};
inline constexpr Code kStrayBrace{"stray-brace",
    "this } closes no comment; one comment cannot stand inside another"};
inline constexpr Code kStrayBracket{"stray-bracket", "this ) closes no variation"};
inline constexpr Code kNullInGame{"null-in-game", "a null move, --, may stand only in a variation"};
inline constexpr Code kOpenComment{"open-comment",
    "the comment that opens here with { is never closed"};
inline constexpr Code kOpenVariation{"open-variation",
    "the variation that opens here with ( is never closed"};
inline constexpr Code kLongComment{"long-comment", "a comment may hold at most <megabytes> MB"};
inline constexpr Code kLongToken{"long-token",
    "a tag, word or title may hold at most <kilobytes> KB"};
inline constexpr Code kLongGame{"long-game",
    "a game may hold at most <most:,> moves and remarks, or <megabytes> MB"};
inline constexpr Code kTooManyTags{"too-many-tags", "a game may have at most <most:,> tags"};
inline constexpr Code kPastLimit{"past-limit", "the game could not be read again: <cause>"};
inline constexpr Code kTooDeep{"too-deep", "variations may nest at most <most> deep"};

// Games that Orloj does not play
inline constexpr Code kOtherGame{"other-game",
    "this is <game>; Orloj plays Czech Draughts and Gothic Checkers"};
inline constexpr Code kVariantTag{"variant-tag", "<cause>; --variant overrides the Variant tag"};
inline constexpr Code kUnknownType{"unknown-type", "a game of the unknown GameType \"<text>\""};
inline constexpr Code kUnknownVariant{"unknown-variant", "the variant \"<text>\""};
inline constexpr Code kLikeRussian{"like-russian",
    "Russian draughts or a game like it, in which men capture backward"};
inline constexpr Code kChess{"chess", "chess"};
inline constexpr Code kXiangqi{"xiangqi", "Chinese chess"};
inline constexpr Code kInternational{"international", "International draughts, 10\u00D710"};
inline constexpr Code kEnglish{"english", "English draughts (checkers)"};
inline constexpr Code kItalian{"italian", "Italian draughts"};
inline constexpr Code kPool{"pool", "American pool checkers"};
inline constexpr Code kSpanish{"spanish", "Spanish draughts"};
inline constexpr Code kRussian{"russian", "Russian draughts"};
inline constexpr Code kBrazilian{"brazilian", "Brazilian draughts"};
inline constexpr Code kCanadian{"canadian", "Canadian draughts, 12\u00D712"};
inline constexpr Code kPortuguese{"portuguese", "Portuguese draughts"};
inline constexpr Code kTurkish{"turkish", "Turkish draughts"};
inline constexpr Code kThai{"thai", "Thai draughts"};
inline constexpr Code kFrisian{"frisian", "Frisian draughts, 10\u00D710"};
inline constexpr Code kSpantsiretti{"spantsiretti", "Spantsiretti draughts, 10\u00D78"};
inline constexpr Code kOthello{"othello", "Othello"};

// Study
inline constexpr Code kLargeCollection{"large-collection",
    "the explorer takes at most <games:,> games and <plies:,> plies"};
inline constexpr Code kNoSuchPlayer{"no-such-player", "nobody named \"<text>\" played in these games"};
inline constexpr Code kAmbiguousPlayer{"ambiguous-player", "\"<text>\" may mean <names>"};
inline constexpr Code kNoCollection{"no-collection", "the explorer no longer holds these games"};
inline constexpr Code kBadPuzzle{"bad-puzzle", "a puzzle needs a variant, a fen and a solution"};
inline constexpr Code kBadArrow{"bad-arrow", "the arrow \"<text>\" stays on its square"};
inline constexpr Code kLongCaption{"long-caption", "a caption has at most <most> characters"};

// The JSON API
inline constexpr Code kNotAnObject{"not-an-object", "the request must be a JSON object"};
inline constexpr Code kHugeRequest{"huge-request",
    "the request has too many values, or nests them too deep"};
inline constexpr Code kNoSuchField{"no-such-field", "there is no field \"<text>\""};
inline constexpr Code kNotText{"not-text", "<field> must hold text"};
inline constexpr Code kNotAList{"not-a-list", "<field> must be a list"};
inline constexpr Code kLongList{"long-list", "the board takes at most <most:,> <field>"};
inline constexpr Code kBadTab{"bad-tab", "tab must be a name of 1 to <most> letters"};
inline constexpr Code kBadTag{"bad-tag", "a tag must be a name and a value"};
inline constexpr Code kBadTagName{"bad-tag-name", "\"<text>\" cannot be the name of a tag"};
inline constexpr Code kBadMark{"bad-mark", "\"<text>\" is not a mark"};
inline constexpr Code kDeepTree{"deep-tree", "variations nest more than <most> deep"};
inline constexpr Code kLargeTree{"large-tree", "the board takes fewer than <most:,> moves"};
inline constexpr Code kSetupCommand{"setup-command",
    "the board cannot show a game with a /FEN/ set-up command"};
inline constexpr Code kTooManyGames{"too-many-games",
    "the board opens files of at most <most:,> games"};
inline constexpr Code kNoSuchGame{"no-such-game", "there is no game <number>"};
inline constexpr Code kLongReview{"long-review",
    "the board reviews at most <most> moves each; use orloj annotate"};
inline constexpr Code kTablesAreOff{"tables-are-off",
    "TablebasePath names no folder to build tables in"};
inline constexpr Code kNoRoomForTables{"no-room-for-tables",
    "there is too little free memory or disk for the tables"};
inline constexpr Code kBusy{"busy", "the engine is busy: it runs at most <most> searches at once"};
inline constexpr Code kAbandoned{"abandoned", "the request was abandoned"};
inline constexpr Code kNoSuchRoute{"no-such-route", "there is no such question"};

// The board's server
inline constexpr Code kNoSuchPage{"no-such-page", "there is no such page"};
inline constexpr Code kWrongHost{"wrong-host", "the board answers only at <address>"};
inline constexpr Code kWrongOrigin{"wrong-origin", "the board answers only its own page"};
inline constexpr Code kWrongMethod{"wrong-method", "use <method>"};
inline constexpr Code kTooLarge{"too-large", "it is larger than <megabytes> MB"};
inline constexpr Code kBadRequest{"bad-request", "the request cannot be read: <detail>"};
inline constexpr Code kTooManyConnections{"too-many-connections", "there are too many connections"};
inline constexpr Code kFailure{"failure", "<detail>"};

// Words that stand in other messages
inline constexpr Code kWhite{"white", "White"};
inline constexpr Code kBlack{"black", "Black"};
inline constexpr Code kMan{"man", "man"};
inline constexpr Code kKing{"king", "king"};
inline constexpr Code kMore{"more", "<count:,> more"};
inline constexpr Code kNag{"nag", "a NAG"};
inline constexpr Code kQuietPlies{"quiet-plies", "the no-progress count H"};
inline constexpr Code kMoveNumber{"move-number", "the move number F"};

}  // namespace orloj::msg
// clang-format on
