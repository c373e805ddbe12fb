;; For each guess, counts the answers whose marks an earlier answer already had.
;; Takes 64 guesses at a time, as four vectors a, b, c and d. See repeats.ts for the plain version.
(module
  (import "table" "memory" (memory 1))

  ;; $columns holds the addresses of $count columns of $stride bytes. Returns the least count written to $out.
  (func (export "countRepeats")
    (param $columns i32) (param $count i32) (param $stride i32) (param $out i32) (param $scratch i32) (result i32)
    (local $guess i32) (local $answer i32) (local $at i32) (local $end i32)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local $seenA v128) (local $seenB v128) (local $seenC v128) (local $seenD v128)
    (local $least v128)

    (local.set $least (i8x16.splat (i32.const 255)))
    (memory.fill (local.get $out) (i32.const 0) (local.get $stride))
    (loop $guesses
      (local.set $answer (i32.const 0))
      (local.set $end (local.get $scratch))
      (loop $answers
        (local.set $at (i32.add (local.get $guess)
          (i32.load (i32.add (local.get $columns) (i32.shl (local.get $answer) (i32.const 2))))))
        (local.set $a (v128.load offset=0 (local.get $at)))
        (local.set $b (v128.load offset=16 (local.get $at)))
        (local.set $c (v128.load offset=32 (local.get $at)))
        (local.set $d (v128.load offset=48 (local.get $at)))

        (if (local.get $answer) (then
          (local.set $seenA (local.tee $seenB (local.tee $seenC (local.tee $seenD (v128.const i64x2 0 0)))))
          (local.set $at (local.get $scratch))
          (loop $earlier
            (local.set $seenA (v128.or (local.get $seenA) (i8x16.eq (v128.load offset=0 (local.get $at)) (local.get $a))))
            (local.set $seenB (v128.or (local.get $seenB) (i8x16.eq (v128.load offset=16 (local.get $at)) (local.get $b))))
            (local.set $seenC (v128.or (local.get $seenC) (i8x16.eq (v128.load offset=32 (local.get $at)) (local.get $c))))
            (local.set $seenD (v128.or (local.get $seenD) (i8x16.eq (v128.load offset=48 (local.get $at)) (local.get $d))))
            (br_if $earlier (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 64))) (local.get $end))))
          ;; A lane that matched holds -1, so subtracting it counts one.
          (v128.store offset=0 (local.get $out) (i8x16.sub (v128.load offset=0 (local.get $out)) (local.get $seenA)))
          (v128.store offset=16 (local.get $out) (i8x16.sub (v128.load offset=16 (local.get $out)) (local.get $seenB)))
          (v128.store offset=32 (local.get $out) (i8x16.sub (v128.load offset=32 (local.get $out)) (local.get $seenC)))
          (v128.store offset=48 (local.get $out) (i8x16.sub (v128.load offset=48 (local.get $out)) (local.get $seenD)))))

        ;; Copied side by side, the earlier answers' marks stay in the fastest cache.
        (v128.store offset=0 (local.get $end) (local.get $a))
        (v128.store offset=16 (local.get $end) (local.get $b))
        (v128.store offset=32 (local.get $end) (local.get $c))
        (v128.store offset=48 (local.get $end) (local.get $d))
        (local.set $end (i32.add (local.get $end) (i32.const 64)))
        (br_if $answers (i32.lt_u (local.tee $answer (i32.add (local.get $answer) (i32.const 1))) (local.get $count))))

      (local.set $least (i8x16.min_u (local.get $least)
        (i8x16.min_u
          (i8x16.min_u (v128.load offset=0 (local.get $out)) (v128.load offset=16 (local.get $out)))
          (i8x16.min_u (v128.load offset=32 (local.get $out)) (v128.load offset=48 (local.get $out))))))
      (local.set $out (i32.add (local.get $out) (i32.const 64)))
      (br_if $guesses (i32.lt_u (local.tee $guess (i32.add (local.get $guess) (i32.const 64))) (local.get $stride))))

    ;; Folds the sixteen lanes onto the first.
    (local.set $least (i8x16.min_u (local.get $least) (i64x2.splat (i64x2.extract_lane 1 (local.get $least)))))
    (local.set $least (i8x16.min_u (local.get $least) (i64x2.shr_u (local.get $least) (i32.const 32))))
    (local.set $least (i8x16.min_u (local.get $least) (i64x2.shr_u (local.get $least) (i32.const 16))))
    (local.set $least (i8x16.min_u (local.get $least) (i64x2.shr_u (local.get $least) (i32.const 8))))
    (i8x16.extract_lane_u 0 (local.get $least))))
