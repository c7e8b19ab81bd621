increasing-name = Dãy con tăng
increasing-title = Dãy con tăng dài nhất
increasing-pitch = Giữ lại càng nhiều số càng tốt mà dãy không đi xuống.
increasing-preset =
    .digits = Chữ số của π
    .trap = Tham lam sai
    .equal = Toàn số bằng nhau
    .long = 24 số
accelerating-name = Dãy con gia tốc
accelerating-title = Dãy con gia tốc dài nhất
accelerating-pitch = Vẫn cách tìm ấy, nhưng phải nhớ hai số cuối.
accelerating-preset =
    .shrinking = Hiệu giảm dần
    .growing = Hiệu tăng dần
    .digits = Chữ số của π

subsequence-goal = Hãy chọn càng nhiều số càng tốt sao cho, từ trái sang phải, { $kind ->
        [strict] số sau lớn hơn số trước.
        [concave] hiệu hai số liền nhau giảm dần: 2·X[i] > X[i−1] + X[i+1].
        [convex] hiệu hai số liền nhau tăng dần: 2·X[i] < X[i−1] + X[i+1].
       *[non-decreasing] số sau không nhỏ hơn số trước.
    } Chạm vào một cột để chọn, chạm lần nữa để bỏ.
subsequence-summary = Dãy { $n } số
subsequence-paste-help = Dán dữ liệu vào như trên trang chấm bài (số phần tử, rồi đến dãy số), hoặc như trong đề: nums = [3, 1, 4].
subsequence-watch = Xem máy đi được đến đâu
subsequence-rule = Điều kiện
    .non-decreasing = a ≤ b
    .strict = a < b
    .concave = 2b > a + c
    .convex = 2b < a + c
subsequence-strategy =
    .plain = Chọn hoặc bỏ
    .bound = Nhánh cận
subsequence-current = Đang chọn ({ $length })
subsequence-best = Kỷ lục ({ $length })

subsequence-move = số { $item } ở vị trí { $place }
subsequence-clash = { $all } vi phạm điều kiện { $kind ->
        [strict] a < b
        [concave] 2b > a + c
        [convex] 2b < a + c
       *[non-decreasing] a ≤ b
    }.
subsequence-doomed = Đúng điều kiện, nhưng không thể thành dãy dài nhất.
subsequence-open = Dãy này vẫn có thể nối thành một dãy dài nhất.
subsequence-solved = Không dãy con nào dài hơn dãy { $length } phần tử này.
subsequence-hint = Hãy chọn số { $item } ở vị trí { $place }.
    .why = Số này thuộc một dãy con dài nhất.

subsequence-start = Xét từ số đầu đến số cuối: thử chọn trước, thử bỏ sau.
    .why = Máy ghi nhớ kỷ lục, tức dãy dài nhất đã tìm được.
    .rule = Chỉ được chọn một số khi { $kind ->
        [strict] nó lớn hơn số vừa chọn
        [concave] 2b > a + c, với a, b là hai số vừa chọn và c là số đang xét
        [convex] 2b < a + c, với a, b là hai số vừa chọn và c là số đang xét
       *[non-decreasing] nó không nhỏ hơn số vừa chọn
    }.{ $strategy ->
        [bound] {" "}Lựa chọn nào dù lấy hết các số phía sau vẫn không phá được kỷ lục thì bị cắt.
       *[plain] {""}
    } Xét xong số cuối, nếu phá kỷ lục thì đó là một lời giải.
subsequence-placed = { $verb ->
        [take] Chọn { $item }.
       *[skip] Bỏ qua { $item }.
    }
    .why = { $verb ->
        [take] Số này thỏa điều kiện; độ dài hiện là { $cost }.
       *[skip] Không lấy số này, biết đâu lại được dãy dài hơn.
    }
subsequence-rejected = { $verb ->
        [take] Nhánh chọn { $item } bị loại.
       *[skip] Nhánh bỏ qua { $item } bị loại.
    }
    .why = Chọn số này sẽ vi phạm điều kiện.
subsequence-cut = { $verb ->
        [take] Cắt nhánh chọn { $item }.
       *[skip] Cắt nhánh bỏ qua { $item }.
    }
    .why = Không phạm luật, nhưng dù lấy hết các số còn lại thì độ dài cũng chỉ là { $bound }, không hơn kỷ lục { $best }.
subsequence-undone = { $verb ->
        [take] Quay lui: trả lại số { $item }.
       *[skip] Quay lui khỏi nhánh bỏ qua { $item }.
    }
    .why = { $after ->
        [solution] Nhánh đó đã duyệt xong; kỷ lục vẫn được giữ.
       *[dead-end] Nhánh đó không có dãy nào phá được kỷ lục.
    }
subsequence-solution = Kỷ lục mới: độ dài { $length }.
    .why = Máy vẫn tìm tiếp, vì có thể còn dãy dài hơn.
subsequence-finished = { $givens ->
        [0] Xong: dãy dài nhất có { $length } phần tử.
       *[other] Xong: dãy dài nhất chứa các số bạn chọn có { $length } phần tử.
    }
    .why = Cả cây đã được duyệt hết, nên không thể có dãy dài hơn.

subsequence-choice = { $verb ->
        [take] chọn
       *[skip] bỏ
    } { $item }
subsequence-size = n số đầu tiên
subsequence-bound = 2ⁿ
