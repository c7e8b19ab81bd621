## Predict

predict-title = Bạn là thuật toán
predict-question = Câu { $number } trên { $count }.
    .why = Tiếp theo máy sẽ chọn gì, hay sẽ quay lui?
predict-backtrack = Quay lui
predict-right = Đúng rồi.
predict-illegal = Lựa chọn đó phạm luật.
predict-cut = Nhánh đó bị cắt theo cận.
predict-tried = Lựa chọn đó đã thử rồi.
    .why = Nó đã bị rút lại, và máy không thử lần nữa.
predict-later = Hợp lệ, nhưng chưa đến lượt.
    .why = Máy lấy khả năng đầu tiên chưa thử mà qua được bước kiểm tra.
predict-too-soon = Chưa đến lúc quay lui.
    .why = Vẫn còn một khả năng hợp lệ chưa thử.
predict-truth = Bước đúng — { $truth }
predict-next = Câu tiếp theo
predict-result = Xem kết quả
predict-goes-on = Lần chạy này ngắn, nên sau lời giải đầu tiên máy vẫn tìm tiếp.
predict-review =
    .right = Câu { $number }, đúng: xem lại
    .wrong = Câu { $number }, sai: xem lại
predict-again = Làm lại từ đầu
predict-score = Điểm
predict-finished = Bạn đúng { $right } trên { $asked } câu.
    .why = Bấm vào từng dấu để xem lại câu đó. Ai mở liên kết này cũng nhận được đúng các câu hỏi ấy.
predict-nothing = Không có gì để dự đoán.
    .why = Từ trạng thái này máy không đi nước nào. Hãy bắt đầu từ đầu hoặc chọn đề khác.
predict-copy = Chép kết quả
predict-new = Bộ câu hỏi khác
predict-report = Quay Lui, Dự đoán, { $title }: { $right }/{ $asked } { $ticks }

## Compare

compare-done = đã xong
growth-title = Số bước theo cỡ (thang lôgarit)
growth-none = Đề này không có gì để vẽ.
growth-limit = Số liệu vừa đo trên máy bạn. Mỗi đường dừng khi vượt { $steps } bước.
download-csv = Tải CSV

## Break it

bug = Cài lỗi
    .none = Không
broken = Cố ý cài lỗi.
first-difference = Khác biệt đầu tiên
broken-differs = Ở bước { $step }, bản đúng sẽ là: “{ $right }”
broken-harmless = Vậy mà mọi bước vẫn y hệt bản đúng.
broken-same-so-far = Trong { $steps } bước đầu, chưa bước nào khác bản đúng.
broken-mistake = Lựa chọn sai từ sớm là { $culprit }.
broken-missed = Thật ra có lời giải, nhưng lần chạy này đã bỏ sót.
broken-missed-this = Lần chạy này đã bỏ sót lời giải { $answer }.
broken-wrong = “Lời giải” này sai. { $clash }
wrong-solution = Một “lời giải” sai.
    .other = Một lời giải đúng là { $answer }.
    .none = Thật ra không có lời giải nào.
end-broken-best = Bản có lỗi báo kết quả tốt nhất là { $found }.
    .why = { $verdict ->
        [same] Với đề này thì đúng, nhưng chỉ là do may.
        [differs] Như thế là sai: tốt nhất là { $right }, mà nhánh chứa nó đã bị cắt.
       *[unknown] Kết luận của một bản có lỗi thì không đáng tin.
    }
end-broken = Bản có lỗi báo { $found ->
        [0] không có lời giải
       *[other] có { $found } lời giải
    }.
    .why = { $verdict ->
        [same] Số lời giải thật cũng là { $right }.
        [missed] Như thế là sai: bài này có lời giải.
        [differs] Như thế là sai: số lời giải thật là { $right }.
        [more] Như thế là sai: có ít nhất { $right } lời giải.
        [uncounted] Có ít nhất { $right } lời giải thật; đếm hết thì quá lâu.
       *[unknown] Kết luận của một bản có lỗi thì không đáng tin.
    }
    .leftovers = Còn { $count } nước đã rút lại mà vẫn nằm trên bảng.

## Share, present, print

share = Chia sẻ
share-link = Chép liên kết tới bước này
share-embed = Chép mã nhúng
share-qr = Mã QR của liên kết: bấm để phóng to
share-too-long = Liên kết này quá dài, không tạo được mã QR.
present = Trình chiếu
present-end = Thôi trình chiếu
print = In phiếu
worksheet = Phiếu bài tập
    .puzzles = Bộ đề
    .tracing = Chạy tay thuật toán
worksheet-nothing = Không có bước nào để ghi lại.
    .why = Từ trạng thái này máy không đi nước nào. Hãy bắt đầu từ đầu hoặc chọn đề khác.
worksheet-name = Họ và tên:
worksheet-key = Đáp án: { $title }
worksheet-task = Hãy ghi lại { $moves } nước đầu tiên của thuật toán: mỗi lần đặt, mỗi lần quay lui và lời giải nếu có. Không cần ghi các bước bị loại.
worksheet-move =
    .placed = Đặt: { $choice }
    .undone = Quay lui: { $choice }
    .solution = Lời giải
