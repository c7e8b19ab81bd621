word-search-name = Tìm từ
word-search-title = Tìm từ
word-search-pitch = Lần theo các chữ cái kề nhau để ghép thành từ.
word-search-goal = Hãy lần theo từng chữ của { $word }, đi lên, xuống, sang trái hoặc sang phải, không dùng ô nào hai lần. Chữ hoa và chữ thường được coi là một. Chạm vào một ô trên đường đi để lùi về đó.
word-search-summary = Từ { $word }
word-search-paste-help = Dán dữ liệu vào như trên trang chấm bài (kích thước, các hàng, rồi đến từ cần tìm), hoặc như trong đề: board = […], word = "ABC".
word-search-word = Từ
word-search-grid = Sửa bảng chữ
word-search-grid-help = Mỗi dòng một hàng, tối đa 20 × 20 chữ.
word-search-preset =
    .name = Quay lui
    .vietnamese = Chữ có dấu
    .classic = Kinh điển
    .missing = Không có từ

word-search-move = chữ { $letter } ở hàng { $row }, cột { $col }
word-search-clash = { $rule ->
        [letter] { $last } không phải chữ tiếp theo của từ.
        [visited] { $last } bị dùng hai lần.
       *[leap] { $last } không kề cạnh với chữ liền trước.
    }
word-search-impossible = Bảng không chứa từ này.
    .why = Không đường đi nào ghép được thành { $word }.
word-search-open = Chữ tiếp theo là { $next }.
word-search-solved = Đường đi ghép đúng thành { $word }.
word-search-hint = Hãy chọn chữ { $letter } ở hàng { $row }, cột { $col }.
    .why = Từ ô đó có thể ghép nốt cả từ.

word-search-start = Tìm { $word }, từng chữ một.
    .why = Máy lần lượt thử từng ô làm ô đầu; từ mỗi ô thì thử lên, phải, xuống, trái.
word-search-placed = Chọn chữ { $letter } ở hàng { $row }, cột { $col }.
    .why = Đúng chữ cần tìm, và ô này chưa dùng.
word-search-rejected = Hàng { $row }, cột { $col } bị loại.
    .why = { $rule ->
        [visited] Ô này đã nằm trên đường đi.
       *[letter] Ô này là chữ { $letter }, mà ta cần chữ { $wanted }.
    }
word-search-undone = Quay lui khỏi chữ { $letter } ở hàng { $row }, cột { $col }.
    .why = { $after ->
        [solution] Đã tìm hết các đường đi tiếp từ ô đó.
       *[dead-end] Từ ô đó không ghép nốt được cả từ.
    }
word-search-solution = Lời giải số { $number }.
    .why = Đường đi ghép đúng thành { $word }.

fault-no-letters = “{ $key }” cần ít nhất một chữ cái.
fault-ragged = Hàng { $row } của “grid” có { $found } chữ, trong khi hàng đầu có { $need } chữ.
fault-letter-grid-size = “grid” có cỡ { $rows } × { $cols } chữ, vượt giới hạn { $max } × { $max }.

word-search-choice = { $letter } ở ({ $row }, { $col })
