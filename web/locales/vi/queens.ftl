queens-name = Xếp hậu
queens-title = Bài toán xếp hậu
queens-pitch = Đặt các quân hậu sao cho không quân nào ăn được quân nào.
queens-goal = { $n ->
        [1] Hãy đặt một quân hậu.
       *[other] Hãy đặt { $n } quân hậu sao cho không có hai quân nào cùng hàng, cùng cột hay cùng đường chéo.
    } Chạm vào một ô để đặt hậu, chạm lần nữa để nhấc ra.
queens-summary = Bàn cờ { $n } × { $n }
queens-switch = Tô các ô bị khống chế
queens-solve = Xếp nốt
queens-strategy =
    .scan = Quét các hàng trước
    .arrays = Ba mảng đánh dấu
    .bitmask = Mặt nạ bit
    .brute = Vét cạn

queens-move = hậu ở hàng { $row }, cột { $col }
queens-clash = { $first } và { $last } nằm cùng { $rule ->
        [row] hàng
        [column] cột
       *[diagonal] đường chéo
    }.
queens-impossible = Bàn cờ này không có lời giải.
    .why = Xếp { $n } quân hậu thế nào cũng có hai quân ăn nhau.
queens-open = Cần đặt thêm { $left } quân hậu.
queens-solved = { $n ->
        [1] Chỉ có một quân hậu nên không ăn ai: đó là lời giải duy nhất.
       *[other] Đủ { $n } quân hậu, và không quân nào ăn được quân nào.
    }
queens-hint = Hãy thử hàng { $row }, cột { $col }.
    .why = Đặt hậu ở đó sẽ dẫn tới một lời giải.

queens-start = Mỗi hàng một quân hậu, từ trên xuống.
    .why = { $strategy ->
        [brute] Vét cạn đặt đủ mọi hàng rồi mới kiểm tra.
        [bitmask] Các mặt nạ cho biết ngay cột nào an toàn, nên không phải thử cột nào khác.
       *[other] Ở mỗi hàng, máy thử các cột từ trái sang phải.
    }
    .rule = { $strategy ->
        [brute] Các cột được thử từ trái sang phải, và chỉ ở hàng cuối mới có ô bị loại.
        [bitmask] Các cột đó được lấy từ trái sang phải.
       *[other] Ô nào đang bị hậu khống chế thì bị loại.
    }
queens-placed = Đặt hậu vào hàng { $row }, cột { $col }.
    .why = { $strategy ->
        [brute] { $rows_below ->
            [0] Đây là hàng cuối nên cả bàn cờ đã được kiểm tra, và không quân nào ăn nhau.
           *[other] Vét cạn chỉ kiểm tra khi tới hàng cuối.
        }
        [bitmask] Đây là bit trống kế tiếp.
        [arrays] Cột và hai đường chéo của ô này còn trống, nay được đánh dấu.
       *[other] Không quân hậu nào khống chế ô này.
    }
queens-rejected = Hàng { $row }, cột { $col } bị loại.
    .why = { $strategy ->
        [brute] { $cause } nằm
       *[other] Ô này
    } cùng { $rule ->
        [column] cột
        [diagonal] đường chéo chính (\)
       *[anti-diagonal] đường chéo phụ (/)
    } với { $strategy ->
        [brute] { $other }
       *[other] { $cause }
    }.
queens-undone = Quay lui: nhấc hậu khỏi hàng { $row }, cột { $col }.
    .why = { $after ->
        [solution] Đã tìm hết các lời giải có hậu ở ô này.
       *[dead-end] Để hậu ở đó thì không xếp nổi các hàng bên dưới.
    }
queens-solution = Lời giải số { $number }.
    .why = Hàng nào cũng đã có hậu.

queens-choice = hàng { $row }, cột { $col }
queens-size = n
queens-bound = n!
queens-bug-no-undo = Quên khôi phục trạng thái
    .what = Sau lời gọi đệ quy, không có gì được đặt lại.
    .undone = { $strategy ->
        [arrays] Nhưng ba dấu của nó vẫn còn, như thể quân hậu vẫn đứng đó.
       *[scan] Q vẫn giữ giá trị cũ, nhưng lần đặt sau sẽ ghi đè lên.
    }
    .rejected = { $strategy ->
        [arrays] Một cờ của ô này đang bật. Cờ đó được bật cho { $cause }, và không bao giờ được tắt.
       *[scan] {""}
    }
queens-bug-no-diagonal = Sót một đường chéo
    .what = Đường chéo chính (\) không được kiểm tra.
    .placed = Ô này qua được hai phép kiểm tra còn lại.

## Counting and constructing

count-name = Đếm cách xếp hậu
count-lead = Có bao nhiêu cách xếp n quân hậu? Trang này đếm lại từ đầu, dùng mọi nhân xử lý của máy bạn.
count-start = Đếm
count-idle = Thêm một hàng thì thời gian tăng khoảng bảy lần. Máy bạn có { $cores } nhân.
count-running = Đã xong { $percent }%; còn khoảng { $time }.
count-stopped = Đã dừng. Chưa biết tổng số là bao nhiêu.
count-done = Đếm xong trong { $milliseconds } mili giây, dùng { $cores } nhân.
count-figure =
    .count = Số lời giải
    .distinct = Không kể phép quay và lật
count-how = Vẫn là quay lui, nhưng được tối ưu: dùng mặt nạ bit, tám bàn cờ đối xứng chỉ xét một, và mỗi lệnh máy xử lý tám nhánh.
count-onward = Nếu chỉ cần một lời giải thì không phải tìm kiếm.
construct-name = Xếp hậu bằng công thức
construct-lead = Với mọi n từ 4 trở lên, ta viết ngay được một lời giải mà không cần tìm kiếm: các quân hậu cách nhau một nước mã. Hãy thử n bất kỳ, tối đa { $max }.
construct-verified = Một lời giải cho n = { $n }.
    .why = Đã kiểm tra: không có hai quân hậu nào cùng cột hay cùng đường chéo.
construct-plot = Hình vẽ { $shown } quân hậu
