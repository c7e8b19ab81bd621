maze-name = Mê cung
maze-title = Mê cung
maze-pitch = Cứ đi tới, gặp ngõ cụt thì lùi lại.
maze-goal = Hãy đi từ góc trên bên trái đến lá cờ. Chạm dọc theo lối đi hoặc kéo để đi; chạm vào đường đã đi để lùi lại.
maze-summary = Mê cung { $n } × { $n }
maze-switch = Vẽ và xóa tường
maze-paste-help = Dán một ma trận vuông gồm 0 và 1, hoặc # và dấu chấm, có kích thước ở đầu hay không đều được. Ký hiệu ở góc trên bên trái là ô đi được.
maze-new = Mê cung mới
maze-preset =
    .medium = Vừa
    .small = Nhỏ
    .large = Lớn
    .loops = Nhiều đường đi
    .empty = Chưa có tường
    .sealed = Không lối ra

maze-move = bước tới hàng { $row }, cột { $col }
maze-clash = { $rule ->
        [wall] { $last } đâm vào tường.
        [visited] { $last } giẫm lên đường đã đi.
       *[leap] { $last } không phải bước sang ô kề cạnh.
    }
maze-doomed = Phía trước là ngõ cụt.
maze-impossible = Mê cung này không có đường ra.
    .why = Tường đã ngăn hẳn lối ra với lối vào.
maze-open = Từ đây vẫn đến được lối ra.
maze-solved = Bạn đã đến lối ra sau { $length } bước: { $directions }.
maze-hint = Hãy đi tới hàng { $row }, cột { $col }.
    .why = Đó là đường ra ngắn nhất.

maze-start = Từ mỗi ô, lần lượt thử lên, phải, xuống, trái.
    .why = { $find ->
        [all] Để tìm mọi đường đi, một ô chỉ mang dấu khi còn nằm trên đường đang đi.
       *[first] Ô nào đã vào đều được đánh dấu, nên mỗi ô chỉ được thăm một lần.
    }
maze-placed = Bước tới hàng { $row }, cột { $col }.
    .why = { $find ->
        [all] Ô này trống và chưa nằm trên đường đi.
       *[first] Ô này trống và chưa đi qua.
    }
maze-rejected = Hàng { $row }, cột { $col } bị loại.
    .why = { $rule ->
        [wall] Đó là tường.
       *[visited] { $find ->
            [all] Ô này đang nằm trên đường đi.
           *[first] Ô này đã đi qua rồi.
        }
    }
maze-undone = Quay lui khỏi hàng { $row }, cột { $col }.
    .why = { $find ->
        [all] Dấu của ô này được xóa, vì đường đi khác có thể cần đến nó.
       *[first] Đó là ngõ cụt. Ô này rời khỏi đường đi nhưng vẫn giữ dấu.
    }
maze-solution = { $find ->
        [all] Đường đi số { $number } đã đến lối ra!
       *[first] Đã đến lối ra!
    }
    .why = Đường đi dài { $length } bước: { $directions }.

fault-walls = “walls” chỉ gồm tối đa { $max } chữ số thập lục phân, không thể là “{ $value }”.

maze-choice = hàng { $row }, cột { $col }
