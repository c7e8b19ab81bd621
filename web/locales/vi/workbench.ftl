## Toolbar

modes = Chế độ
mode-play = Tự giải
mode-watch = Xem máy giải
mode-predict = Dự đoán
mode-compare = So sánh
size = Cỡ
items = Dãy số
paste-or-open = Dán, mở tệp
open-file = Mở tệp…
read-text = Nạp đề
preset = Đề mẫu
preset-own = Đề của bạn
strategy = Cách giải
versus = So với
find = Tìm
    .first = Một lời giải
    .all = Mọi lời giải
from = Bắt đầu
    .position = Từ trạng thái hiện tại
    .empty = Từ đầu

## The board

choose-cell = Hãy chọn một ô trên bảng trước.

## Play

undo = Hoàn tác
redo = Làm lại
clear = Xóa hết
hint = Gợi ý
solve = Giải
watch-fail = Xem vì sao bế tắc
verdict-checking = Đang kiểm tra…
verdict-slow = Vẫn đang tìm.
    .why = Thế cờ này khó, hiện chưa có kết luận.
verdict-stopped = Đã dừng.
    .why = Chưa biết thế này có hoàn thành được hay không.
verdict-conflict = Xung đột.
verdict-doomed = Chưa phạm luật, nhưng không thể hoàn thành.
verdict-blaming = Đang tìm nước đi gây bế tắc…
verdict-open = Còn giải được.
verdict-solved = Đã giải xong!
clashes-more = Còn { $more } xung đột nữa được đánh dấu trên bảng.
blame = { $count ->
        [1] Nguyên nhân là { $culprits }.
       *[other] Không lời giải nào có cùng lúc: { $culprits }.
    }
blame-path = Sai từ { $culprits }.
hint-take-back = Hãy rút lại nước được đánh dấu rồi hỏi tiếp.
solve-dropped = Máy { $fewest ->
        [yes] phải
       *[no] đã
    } bỏ { $moves } nước đi của bạn; bấm Hoàn tác để lấy lại.

## Watch

watch-opening = Đang chuẩn bị…
start-givens = Máy giữ nguyên { $moves } nước đi của bạn.
end-conflict = Không thể bắt đầu tìm.
    .why = { $clashes }
end-none = Không có lời giải.
    .why = { $givens ->
        [0] Máy không còn khả năng nào để thử.
       *[other] Nếu giữ các nước đi của bạn thì máy không còn khả năng nào để thử.
    }
end-all = Xong: có { $count } lời giải.
    .why = Mọi lựa chọn đều đã được thử rồi rút lại, nên bảng trở về như lúc đầu.
# What may be typed as the step, beside “end”.
step-end = cuối
answer = Đáp án:
answer-none = không có
counter =
    .calls = Lời gọi
    .steps = Bước
    .placed = Đặt
    .rejected = Bị loại
    .undone = Quay lui
    .solutions = Lời giải
shortcut =
    .play = Chạy
    .rewind = Chạy ngược
    .forward = Bước sau
    .back = Bước trước
    .reset = Về đầu
    .faster = Nhanh hơn
    .slower = Chậm hơn
    .next-backtrack = Lần quay lui kế tiếp
    .previous-backtrack = Lần quay lui trước đó
    .next-solution = Lời giải kế tiếp
    .previous-solution = Lời giải trước đó
    .over = Qua hết cây con này
    .over-call = Qua dòng này, kể cả các lời gọi
    .next-output = Dòng kết quả kế tiếp
    .previous-output = Dòng kết quả trước đó
    .out = Ra khỏi lời gọi này
    .next-change = Lần đổi kế tiếp của ô đã chọn
    .end = Đến cuối
pause = Tạm dừng
jump = Nhảy tới
speed = Tốc độ
speed-steps = { $steps } bước/giây
speed-flat-out = Nhanh nhất
pace-moves = Ẩn bước bị loại
shortcuts = Phím tắt
key-space = Phím cách
timeline = Dòng thời gian: độ sâu tìm kiếm ở mỗi bước
outlook-unknown = Chưa thấy điểm kết thúc, và còn quá sớm để ước lượng.
outlook-stopped = Đã dừng.
outlook-size = Ước chừng: cả cây có { $steps } bước, đã duyệt { $percent }%{ $find ->
        [first] ; lời giải có thể đến sớm hơn nhiều.
       *[all] .
    }
outlook-time = Phần còn lại mất khoảng { $time }.
duration =
    .seconds = { $amount } giây
    .minutes = { $amount } phút
    .hours = { $amount } giờ
    .days = { $amount } ngày
    .years = { $amount } năm

## Panels

panels = Các khung
panel =
    .variables = Các biến
    .printed = Kết quả
    .tree = Cây tìm kiếm
    .gallery = Lời giải
    .code = Mã nguồn
    .stack = Ngăn xếp lời gọi
panel-tab =
    .variables = Các biến
    .printed = Kết quả
    .tree = Cây
    .gallery = Lời giải
    .code = Mã nguồn
    .stack = Ngăn xếp
panel-fold = Thu gọn: { $title }
legend =
    .current = đang xét
    .rejected = bị loại
    .dead-end = ngõ cụt
    .solution = lời giải
bounds =
    .cut = bị cắt
    .illegal = phạm luật
    .cost = hiện có
    .bound = cận
    .record = kỷ lục
    .best = Kỷ lục
    .history = Các kỷ lục, theo thứ tự
tree-help = Cây tìm kiếm. Kéo, hoặc giữ Shift và bấm phím mũi tên, để xem xung quanh. Bấm vào một nút để đến bước đó.
tree-unfold = Mở cây con gồm { $steps } bước
tree-fold = Thu gọn cây con này
tree-size = { $steps } bước
tree-millions = { $millions } triệu
tree-billions = { $billions } tỉ
zoom-in = Phóng to
zoom-out = Thu nhỏ
follow = Bám theo nút đang xét
returns-failed = trả về: thất bại
returns-solved = trả về: có lời giải
stack-solution = lời giải
stack-more = … và { $calls } lời gọi trước đó
gallery-empty = Chưa tìm thấy lời giải nào.
solution-text = Mọi lời giải
    .open = Chép tất cả thành văn bản
    .complete = { $count ->
        [0] Không có lời giải.
       *[other] Có { $count } lời giải, theo thứ tự máy tìm thấy.
    }
    .stopped = Máy dừng khi đã tìm được { $count } lời giải; có thể vẫn còn nữa. Danh sách có tối đa { $solutions } lời giải và { $moves } nước đi, trong { $steps } bước đầu.
    .records = Ở đây chỉ có các kỷ lục: dòng sau tốt hơn dòng trước.
    .broken = Đó là kết quả của thuật toán đã bị làm hỏng.
gallery-group = Gộp theo đối xứng
gallery-classes = { $solutions } lời giải, gộp thành { $classes } nhóm.
gallery-exhibit = Lời giải số { $number }, ở bước { $step }
