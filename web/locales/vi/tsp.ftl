tsp-name = Người du lịch
tsp-title = Bài toán người du lịch
tsp-pitch = Đi qua mọi thành phố rồi trở về, với chi phí nhỏ nhất.
tsp-goal = Xuất phát từ thành phố { $home }, qua mỗi thành phố khác đúng một lần rồi trở về, sao cho rẻ nhất. Chạm lần lượt vào các thành phố; đường về được thêm tự động.
tsp-summary = { $n } thành phố
tsp-paste-help = Dán ma trận chi phí (ghi - hoặc -1 nếu không có đường), hoặc mỗi dòng một con đường: hai thành phố và chi phí. Dòng đầu có thể là số thành phố, rồi số đường.
tsp-cities = Cỡ
    .count = { $count } thành phố
tsp-new = Bản đồ mới
tsp-cost = Chi phí
tsp-ways-out = Lối ra rẻ nhất
tsp-matrix = Chi phí
    .help = Đi từ thành phố ở hàng đến thành phố ở cột. Để trống nếu không có đường.
tsp-road = Chi phí từ thành phố { $from } đến thành phố { $to }
tsp-both-ways = Sửa cả hai chiều
tsp-switch = Thêm hoặc xóa đường
tsp-first-end = Hãy chọn hai thành phố.
    .why = Đường nối chúng sẽ được thêm vào, hoặc bị xóa nếu đã có.
tsp-second-end = Đã chọn thành phố { $vertex }.
    .why = Hãy chọn đầu còn lại.
tsp-strategy =
    .plain = Không dùng cận
    .bound = Cận yếu
    .strong = Cận mạnh
tsp-preset =
    .five = Năm thành phố
    .four = Tham lam sai
    .one-way = Hai chiều khác giá
    .nine = Chín thành phố
    .fifteen = Mười lăm thành phố
    .hamilton = Chu trình Hamilton
    .impossible = Không có hành trình
tsp-watch = Xem máy đi được đến đâu

tsp-move = thành phố { $city }
tsp-clash = { $rule ->
        [visited] { $last } bị đi qua hai lần.
        [no-road-home] Từ { $last } không có đường về.
       *[no-road] Không có đường từ { $first } đến { $last }.
    }
tsp-doomed = Không phạm luật, nhưng không thể thành hành trình rẻ nhất.
tsp-impossible = Không có hành trình nào.
    .why = Với các con đường này, không thể qua mỗi thành phố đúng một lần rồi trở về.
tsp-open = Chi phí hiện là { $total }, và vẫn có thể thành hành trình rẻ nhất.
tsp-solved = Không hành trình nào có chi phí nhỏ hơn { $total }.
tsp-hint = Hãy đến thành phố { $city }.
    .why = Có một hành trình rẻ nhất đi tiếp như vậy.

tsp-start = { $strategy ->
        [strong] Chọn thành phố tiếp theo, thử nơi gần nhất trước.
       *[other] Chọn thành phố tiếp theo, thử theo số thứ tự.
    }
    .why = { $strategy ->
        [bound] Cận là chi phí hiện có cộng số chặng còn lại nhân với giá của đường rẻ nhất (bằng { $cheapest }).
        [strong] Cận là chi phí hiện có cộng lối ra rẻ nhất của từng thành phố còn phải rời đi.
       *[plain] Kỷ lục là chi phí nhỏ nhất đã tìm được.
    }
    .rule = Thành phố đã qua, hoặc không có đường tới, thì bị loại.{ $strategy ->
        [plain] {""}
       *[other] {" "}Nhánh nào có cận không nhỏ hơn kỷ lục thì bị cắt.
    } Tính cả đường về, nếu phá kỷ lục thì đó là một lời giải.
tsp-placed = Đến thành phố { $city }.
    .why = { $end ->
        [home] Đây là nơi cuối cùng. Tính cả đường về, chi phí là { $total }.
        [stranded] Đây là nơi cuối cùng, nhưng không có đường về.
       *[open] Chi phí hiện là { $cost }.{ $strategy ->
            [plain] {""}
           *[other] {" "}{ $record ->
                [some] Cận vẫn nhỏ hơn kỷ lục.
               *[none] Chưa có kỷ lục để so.
            }
        }
    }
tsp-rejected = Thành phố { $city } bị loại.
    .why = { $rule ->
        [no-road] Không có đường từ thành phố { $here } đến đó.
       *[visited] Nơi này đã đi qua rồi.
    }
tsp-cut = Cắt nhánh đến thành phố { $city }.
    .why = Không phạm luật, nhưng sẽ tốn ít nhất { $bound }, không rẻ hơn kỷ lục { $best }.
tsp-undone = Quay lui khỏi thành phố { $city }.
    .why = { $after ->
        [solution] Nhánh đó đã duyệt xong; kỷ lục vẫn được giữ.
       *[dead-end] Máy không tìm được kỷ lục mới trong nhánh đó.
    }
tsp-solution = Kỷ lục mới: { $total }.
    .why = Máy vẫn tìm tiếp, vì có thể còn hành trình rẻ hơn.
tsp-finished = { $givens ->
        [0] Xong: hành trình rẻ nhất có chi phí { $total }.
       *[other] Xong: hành trình rẻ nhất bắt đầu như của bạn có chi phí { $total }.
    }
    .why = Không còn nhánh nào có thể phá kỷ lục này.

tsp-choice = thành phố { $city }
tsp-size = n thành phố đầu tiên
tsp-bound = (n − 1)!
tsp-bug-pessimistic-bound = Cận bi quan
    .what = Cận được tính theo đường đắt nhất, trong khi đúng ra phải theo đường rẻ nhất.
    .start = Cận này có thể lớn hơn chi phí nhỏ nhất trong nhánh.
    .cut = Cận là { $bound }, kỷ lục là { $best }. Nhưng cận này quá cao, nên có thể vừa mất một hành trình rẻ hơn.

input-role-costs = ma trận chi phí
input-role-roads = các con đường, mỗi đường gồm hai thành phố và chi phí
input-role-free-road = đường đi không mất phí (nếu không có đường, hãy ghi -)
input-role-no-road = không có đường
fault-cost = “{ $value }” không phải là chi phí. Hãy ghi số nguyên từ 0 đến { $max }, hoặc dấu - nếu không có đường.
fault-costs-length = { $n } thành phố cần { $need } chi phí, viết theo từng hàng, nhưng “costs” có { $found }.
