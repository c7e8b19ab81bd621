colouring-name = Graph colouring
colouring-title = Graph colouring
colouring-pitch = Colour a map so that no neighbours match.
colouring-goal = Colour every vertex so that no edge joins two of the same colour. Choose a colour, by its button or its digit key, and tap a vertex. Tap it again to take the colour off.
colouring-summary = { $n } { $n ->
        [one] vertex
       *[other] vertices
    }, { $colours } { $colours ->
        [one] colour
       *[other] colours
    }
colouring-paste-help = Paste an adjacency matrix, or one edge on each line. The numbers of vertices, edges and colours may come first, in that order.
colouring-vertices = Size
    .count = { $count } { $count ->
            [one] vertex
           *[other] vertices
        }
colouring-colours = Palette
    .count = { $count } { $count ->
            [one] colour
           *[other] colours
        }
colouring-switch = Add or remove edges
colouring-first-end = Choose two vertices.
    .why = The edge between them is added, or removed if it is there.
colouring-second-end = Vertex { $vertex } is chosen.
    .why = Now choose the other end.
colouring-strategy =
    .plain = Vertices in order
    .mrv = Fewest colours first
colouring-preset =
    .six = Six vertices
    .map = South America
    .triangle = Triangle
    .petersen = Petersen graph
    .sudoku = 4×4 Sudoku
    .trap = A late dead end
    .impossible = No solution
colouring-south-america =
    .region-1 = Colombia
    .region-2 = Venezuela
    .region-3 = Guyana
    .region-4 = Suriname
    .region-5 = French Guiana
    .region-6 = Ecuador
    .region-7 = Peru
    .region-8 = Brazil
    .region-9 = Bolivia
    .region-10 = Paraguay
    .region-11 = Chile
    .region-12 = Argentina
    .region-13 = Uruguay

colouring-move = { $vertex } in colour { $colour }
colouring-clash = { $first } and { $last } are neighbours.
colouring-impossible = There is no solution.
    .why = This graph needs more than { $colours } { $colours ->
        [one] colour
       *[other] colours
    }.
colouring-open = { $blank ->
        [one] One vertex is
       *[other] { $blank } vertices are
    } left to colour.
colouring-solved = Every edge joins two different colours.
colouring-hint = Give { $vertex } colour { $colour }.
    .why = A solution has that colour there.

colouring-start = { $strategy ->
        [mrv] Take the vertex with the fewest colours left; on a tie, the first.
       *[plain] Take the vertices in order.
    }
    .why = Try its colours from 1 to { $colours }.
    .rule = A colour that a neighbour has is rejected.
colouring-placed = Give { $vertex } colour { $colour }.
    .why = No neighbour has it.{ $strategy ->
        [mrv] {" "}This vertex had the fewest colours left: { $left }.
       *[plain] {""}
    }
colouring-rejected = Colour { $colour } is rejected for { $vertex }.
    .why = It is next to { $cause }.
colouring-undone = Backtrack: take colour { $colour } off { $vertex }.
    .why = { $after ->
        [solution] Every colouring down that branch is found.
       *[dead-end] With it, the rest could not be coloured.
    }
colouring-solution = Solution { $number }.
    .why = Every edge joins two different colours.

colouring-choice = { $vertex }, colour { $colour }
colouring-size = the first n vertices
colouring-bound = { $colours }ⁿ

input-role-n = the number of vertices
input-role-edge-count = the number of edges
input-role-edges = the edges
input-role-adjacency = the adjacency matrix
input-role-colours = the number of colours
input-role-first-vertex = the first vertex
fault-input-shape = This is neither a square matrix nor a list of edges with { $found } numbers each, or it does not match the number of vertices that is given.
fault-input-adjacency = An adjacency matrix holds only 0 and 1, and this one has “{ $value }”.
fault-edge = “{ $value }” in “{ $key }” is not an edge. Write two vertices from 1 to { $max }, as in 1-2.
fault-loop = The edge “{ $value }” joins a vertex to itself, which no colouring allows. Remove it.
fault-paint = “{ $value }” in “{ $key }” must be a vertex from 1 to { $n } and a colour from 1 to { $colours }, as in 2:1.
