revision-name = Ôn tập
revision-title = Đề ôn tập số { $seed }
revision-lead = Hãy chạy tay từng thuật toán trên giấy, như khi đi thi. Mỗi câu chỉ trả lời một lần, sau đó có lời giải chi tiết. Ai mở liên kết của đề này cũng nhận cùng các câu hỏi.
revision-another = Đề khác
revision-share = Chép liên kết
revision-key = Hiện đáp án
revision-score = Đúng { $right } câu; đã làm { $answered } trên { $count } câu.

revision-question = Câu { $number } · { $title }
revision-task =
    .enumerate = Một chương trình liệt kê các { $kind ->
        [binary] xâu nhị phân độ dài { $n }
        [permutations] hoán vị của các số từ 1 đến { $n }
        [word] hoán vị khác nhau của xâu { $word }
       *[combinations] tổ hợp chập { $k } của các số từ 1 đến { $n }
    }.
    .queens = Một chương trình xếp { $n } quân hậu lên bàn cờ này.
    .maze = Một chương trình tìm đường từ dấu chấm đến lá cờ. Đường đi được ghi bằng U (lên), R (phải), D (xuống) và L (trái).
    .subset-sum = Một chương trình liệt kê các tập con của dãy này có tổng bằng { $target }.
    .sums = Một chương trình liệt kê các cách viết { $target } thành tổng của các số đã cho, mỗi số có thể dùng nhiều lần.
    .colouring = Một chương trình tô đồ thị này bằng { $colours } màu, sao cho hai đỉnh kề nhau luôn khác màu.
    .knapsack = Một chương trình tìm cách xếp giá trị lớn nhất vào cái túi chứa được { $capacity } kg. Mỗi thẻ ghi giá trị ở trên, trọng lượng ở dưới.
    .tsp = Một chương trình tìm hành trình rẻ nhất đi từ thành phố { $home }, qua đủ { $n } thành phố rồi trở về.
revision-program = Xem chương trình

revision-output = Lời giải được in ra ở vị trí số { $number } là gì?
    .why = Chương trình lần lượt in ra:
revision-count = Chương trình in ra bao nhiêu lời giải?
    .why = Các lời giải lần lượt là:
revision-calls = Mỗi lựa chọn không bị loại sinh ra một lời gọi đệ quy. Kể cả lời gọi đầu tiên, có tất cả bao nhiêu lời gọi?
    .why = Đếm số nút của cây theo từng mức, từ lời gọi đầu tiên trở xuống: { $sum } = { $calls }.
revision-backtracks = Trước khi có lời giải đầu tiên, chương trình rút lại bao nhiêu lựa chọn?
    .why = Chương trình rút lại lựa chọn cuối của từng nhánh sau:
revision-cut = Chương trình xét đến cả bốn nhánh sau. Nhánh nào bị cắt ngay ở lựa chọn cuối của nó?

revision-answer = Đáp số
revision-check = Kiểm tra
revision-verdict = Đáp án là { $answer }.
    .right = Đúng: { $answer }.
    .wrong = Không phải { $given }; đáp án là { $answer }.
revision-watch = Xem máy chạy, ở bước { $step }
