// The page's own types that most of its modules name.

type Art = import("./art.js").Art;
type Board = import("./board.js").Board;
type Child = import("./dom.js").Child;
type Draft = import("./composer.js").Draft;
type PlacedToken = import("./tokens.js").PlacedToken;
type Table = import("./table.js").Table;
