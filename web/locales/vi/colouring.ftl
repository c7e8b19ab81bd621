colouring-name = Tô màu
colouring-title = Tô màu đồ thị
colouring-pitch = Tô bản đồ sao cho hai vùng kề nhau luôn khác màu.
colouring-goal = Hãy tô mọi đỉnh sao cho hai đỉnh kề nhau luôn khác màu. Chọn một màu bằng nút hoặc phím số, rồi chạm vào đỉnh. Chạm lần nữa để xóa màu.
colouring-summary = { $n } đỉnh, { $colours } màu
colouring-paste-help = Dán ma trận kề, hoặc mỗi dòng một cạnh. Dòng đầu có thể lần lượt là số đỉnh, số cạnh và số màu.
colouring-vertices = Cỡ
    .count = { $count } đỉnh
colouring-colours = Bảng màu
    .count = { $count } màu
colouring-switch = Thêm hoặc xóa cạnh
colouring-first-end = Hãy chọn hai đỉnh.
    .why = Cạnh nối chúng sẽ được thêm vào, hoặc bị xóa nếu đã có.
colouring-second-end = Đã chọn đỉnh { $vertex }.
    .why = Hãy chọn đầu còn lại.
colouring-strategy =
    .plain = Theo thứ tự đỉnh
    .mrv = Đỉnh ít màu nhất trước
colouring-preset =
    .six = Sáu đỉnh
    .map = Bản đồ Nam Mỹ
    .triangle = Tam giác
    .petersen = Đồ thị Petersen
    .sudoku = Sudoku 4×4
    .trap = Ngõ cụt ở cuối
    .impossible = Vô nghiệm
colouring-south-america =
    .region-1 = Colombia
    .region-2 = Venezuela
    .region-3 = Guyana
    .region-4 = Suriname
    .region-5 = Guyane thuộc Pháp
    .region-6 = Ecuador
    .region-7 = Peru
    .region-8 = Brazil
    .region-9 = Bolivia
    .region-10 = Paraguay
    .region-11 = Chile
    .region-12 = Argentina
    .region-13 = Uruguay

colouring-move = { $vertex } màu { $colour }
colouring-clash = { $first } và { $last } kề nhau.
colouring-impossible = Không có lời giải.
    .why = Đồ thị này cần nhiều hơn { $colours } màu.
colouring-open = Còn { $blank } đỉnh chưa tô.
colouring-solved = Hai đầu của mọi cạnh đều khác màu.
colouring-hint = Hãy tô { $vertex } bằng màu { $colour }.
    .why = Có một lời giải tô như vậy.

colouring-start = { $strategy ->
        [mrv] Xét đỉnh còn ít màu khả dĩ nhất; nếu bằng nhau thì lấy đỉnh có số nhỏ hơn.
       *[plain] Xét lần lượt từng đỉnh.
    }
    .why = Thử các màu từ 1 đến { $colours }.
    .rule = Màu nào đã có ở một đỉnh kề thì bị loại.
colouring-placed = Tô { $vertex } bằng màu { $colour }.
    .why = Không đỉnh kề nào có màu này.{ $strategy ->
        [mrv] {" "}Đỉnh này còn ít màu khả dĩ nhất: { $left }.
       *[plain] {""}
    }
colouring-rejected = Màu { $colour } bị loại ở { $vertex }.
    .why = Đỉnh này kề với { $cause }.
colouring-undone = Quay lui: xóa màu { $colour } ở { $vertex }.
    .why = { $after ->
        [solution] Đã tìm hết các cách tô trong nhánh đó.
       *[dead-end] Giữ màu này thì không tô được phần còn lại.
    }
colouring-solution = Lời giải số { $number }.
    .why = Hai đầu của mọi cạnh đều khác màu.

colouring-choice = { $vertex }, màu { $colour }
colouring-size = n đỉnh đầu tiên
colouring-bound = { $colours }ⁿ

input-role-n = số đỉnh
input-role-edge-count = số cạnh
input-role-edges = danh sách cạnh
input-role-adjacency = ma trận kề
input-role-colours = số màu
input-role-first-vertex = đỉnh đầu tiên
fault-input-shape = Đây không phải ma trận vuông, cũng không phải danh sách cạnh mỗi cạnh { $found } số, hoặc nó không khớp với số đỉnh đã cho.
fault-input-adjacency = Ma trận kề chỉ gồm 0 và 1, nhưng ở đây có “{ $value }”.
fault-edge = “{ $value }” trong “{ $key }” không phải là cạnh. Hãy ghi hai đỉnh từ 1 đến { $max }, chẳng hạn 1-2.
fault-loop = Cạnh “{ $value }” nối một đỉnh với chính nó, nên không thể tô màu. Hãy xóa cạnh này.
fault-paint = “{ $value }” trong “{ $key }” phải gồm một đỉnh từ 1 đến { $n } và một màu từ 1 đến { $colours }, chẳng hạn 2:1.
