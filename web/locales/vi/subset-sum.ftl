subset-sum-name = Tổng tập con
subset-sum-title = Tổng tập con
subset-sum-pitch = Chọn các số sao cho tổng của chúng bằng số cho trước.
subset-sum-goal = Hãy chọn một vài số sao cho tổng đúng bằng { $target }. Chạm vào một số để chọn, chạm lần nữa để bỏ.
subset-sum-summary = { $n } số, tổng cần đạt { $target }
subset-sum-paste-help = Dán dữ liệu vào như trên trang chấm bài (số phần tử và tổng, rồi đến dãy số), hoặc như trong đề: nums = [3, 5, 8], target = 11.
subset-sum-strategy =
    .plain = Chọn hoặc bỏ
    .pruned = Có cắt tỉa
    .lexicographic = Thứ tự từ điển
subset-sum-distinct = Không lặp lời giải
subset-sum-preset =
    .classic = Kinh điển
    .small = Bốn số
    .equal = Có số bằng nhau
    .negative-items = Có số âm
    .even = Vô nghiệm
    .large = Hai mươi số

subset-sum-move = số { $item } ở vị trí { $place }
subset-sum-clash = Tổng hiện là { $total }, đã vượt quá { $target }.
subset-sum-doomed = Chưa vượt tổng, nhưng không thể hoàn thành.
subset-sum-impossible = Không có lời giải.
    .why = Không tập con nào của dãy này có tổng bằng { $target }.
subset-sum-open = Còn thiếu { $missing }.
subset-sum-solved = { $target ->
        [0] Tổng bằng 0, đúng như tổng của tập rỗng.
       *[other] { $subset } có tổng bằng { $target }.
    }
subset-sum-hint = Hãy chọn số { $item } ở vị trí { $place }.
    .why = Số này thuộc một lời giải.

subset-sum-start = { $strategy ->
        [lexicographic] Xét số nhỏ nhất còn lại: thử chọn trước, thử bỏ sau.
       *[other] Xét số cuối cùng: thử chọn trước, thử bỏ sau.
    }
    .why = T là phần tổng còn thiếu.
    .rule = Nếu chọn mà vượt tổng cần đạt thì bị loại{ $strategy ->
        [pruned] ; lựa chọn nào khiến tổng các số còn lại nhỏ hơn T cũng bị loại.
       *[plain] .
    }{ $equal ->
        [distinct] {" "}Đã bỏ qua một số thì nhánh chọn số khác bằng nó cũng bị loại.
       *[separate] {""}
    }{ $find ->
        [all] {" "}Phải xét hết mọi số thì mới tính là một lời giải.
       *[first] {""}
    }
subset-sum-placed = { $verb ->
        [take] Chọn { $item }.
       *[skip] Bỏ qua { $item }.
    }
    .why = { $missing ->
        [0] Tổng đã vừa đủ.
       *[other] Còn thiếu { $missing }.
    }
subset-sum-rejected = { $verb ->
        [take] Nhánh chọn { $item } bị loại.
       *[skip] Nhánh bỏ qua { $item } bị loại.
    }
    .why = { $rule ->
        [repeat] Một số { $item } khác đã bị bỏ qua, nên nhánh này chỉ lặp lại nhánh đã chọn số đó.
        [out-of-reach] Khi đó còn thiếu { $needed }, mà các số còn lại cộng hết cũng chỉ được { $rest }.
       *[overshoot] Tổng sẽ vượt quá số cần đạt.
    }
subset-sum-undone = { $verb ->
        [take] Quay lui: trả lại số { $item }.
       *[skip] Quay lui khỏi nhánh bỏ qua { $item }.
    }
    .why = { $after ->
        [solution] Đã tìm hết các tập con trong nhánh đó.
       *[dead-end] Các số còn lại không ghép được phần còn thiếu.
    }
subset-sum-solution = Lời giải số { $number }: { $subset }.
    .why = Tổng đúng bằng { $target }.

fault-negative-item = “{ $key }” không thể chứa số âm { $value }. Thuật toán cắt nhánh ngay khi tổng vượt mức cần đạt, mà số âm lại có thể kéo tổng xuống, nên sẽ sót lời giải.
    .offer = Xem thuật toán sai ra sao.
    .link = #/subset-sum?items=3,-4,8,9&target=5&mode=watch&bug=negative-items

subset-sum-choice = { $verb ->
        [take] chọn
       *[skip] bỏ
    } { $item }
subset-sum-size = n số đầu tiên
subset-sum-bound = 2ⁿ
subset-sum-bug-negative-items = Có số âm
    .what = Dãy được phép có số âm, nhưng máy vẫn cắt nhánh khi T < 0.
    .undone = Máy đã xét xong nhánh đó, nhưng phép cắt có thể đã làm sót lời giải.
subset-sum-bug-flipped-cut = Cắt khi T > 0
    .what = Điều kiện cắt là T > 0, trong khi đúng ra phải là T < 0.
