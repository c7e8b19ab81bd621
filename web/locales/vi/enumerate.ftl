enumerate-name = Liệt kê
enumerate-title = Liệt kê
enumerate-pitch = Liệt kê mọi xâu nhị phân, hoán vị hay tổ hợp.
enumerate-goal = Hãy liệt kê theo thứ tự từ điển cả { $total } { $kind ->
        [binary] xâu nhị phân độ dài { $n }
        [permutations] hoán vị của các số từ 1 đến { $n }
        [word] cách xếp khác nhau các chữ cái của { $word }
       *[combinations] tổ hợp chập { $k } của các số từ 1 đến { $n }, mỗi tổ hợp viết tăng dần
    }. Chạm vào một giá trị ở mỗi hàng để dựng cấu hình kế tiếp.
enumerate-summary = Cấu hình thứ { $rank } trên { $total }
enumerate-watch = Xem các cấu hình bắt đầu như vậy
enumerate-next = Sang cấu hình kế tiếp
enumerate-again = Liệt kê lại từ đầu
enumerate-list = Đã có
enumerate-kind = Liệt kê
    .binary = Xâu nhị phân
    .permutations = Hoán vị
    .combinations = Tổ hợp
    .word = Hoán vị một xâu
enumerate-word = Xâu
enumerate-left = Còn lại
enumerate-n = Cỡ
enumerate-k = Chập
enumerate-preset =
    .binary = Ba bit
    .permutations = Xếp bốn số
    .combinations = Chọn ba trong năm
    .word = Hoán vị lặp

enumerate-move = x[{ $position }] = { $value }
enumerate-clash = { $rule ->
        [used] { $kind ->
            [word] Với { $last }, chữ này bị dùng nhiều lần hơn trong { $word }.
           *[other] Một giá trị bị dùng hai lần: { $first } và { $last }.
        }
       *[order] Các giá trị phải tăng dần, nhưng { $first } và { $last }.
    }
enumerate-doomed = Không phạm luật, nhưng đây không phải cấu hình kế tiếp.
enumerate-open = { $listed ->
        [0] Hãy dựng cấu hình đầu tiên.
       *[other] Hãy dựng cấu hình đứng ngay sau { $previous }.
    }
enumerate-solved = { $member } là cấu hình thứ { $rank } trên { $total }{ $left ->
        [0] , vậy là đã liệt kê hết.
       *[other] .
    }
enumerate-hint = Hãy chọn x[{ $position }] = { $value }.
    .why = Giữ lại phần đầu của cấu hình trước càng dài càng tốt, rồi dùng giá trị nhỏ nhất có thể.

enumerate-start = Lần lượt điền từng vị trí.
    .why = Thử các giá trị từ nhỏ đến lớn thì sẽ được thứ tự từ điển.
    .rule = { $kind ->
        [binary] Mỗi vị trí trong { $n } vị trí nhận 0 rồi đến 1.
        [permutations] Mỗi vị trí thử từ 1 đến { $n }; giá trị đã dùng thì bị loại.
        [word] Mỗi vị trí thử từng chữ cái khác nhau của { $word } đúng một lần; chữ đã dùng hết thì bị loại.
       *[combinations] Để chọn { $k } số từ 1 đến { $n }, mỗi vị trí thử từ giá trị liền trước cộng 1, chừng nào vẫn còn đủ số cho các vị trí sau.
    }
enumerate-placed = Chọn x[{ $position }] = { $value }.
    .why = { $kind ->
        [binary] Bit nào cũng hợp lệ.
        [permutations] Giá trị này chưa dùng.
        [word] Chữ này chưa dùng hết.
       *[combinations] Dãy vẫn tăng, và còn đủ số cho các vị trí sau.
    }
enumerate-rejected = Giá trị { $value } bị loại ở x[{ $position }].
    .why = { $kind ->
        [word] Chữ này đã dùng hết rồi.
       *[other] Giá trị này đã dùng rồi.
    }
enumerate-undone = Quay lui khỏi x[{ $position }] = { $value }.
    .why = Đã liệt kê hết các cấu hình bắt đầu như vậy.
enumerate-solution = Cấu hình số { $number }: { $member }.
    .why = Mọi vị trí đều đã có giá trị.

enumerate-choice = x[{ $position }] = { $value }
