"""The screens, for every host. It knows nothing of Streamlit or HTTP.

A host hands a request (`requests`) to `api.answer`, which picks one of the `routes`. That carries
out a command of `play`, and draws one of the `screens` from `parts`, for a `location` and its
`context`. `browser` shapes the answer for the JavaScript in `web`.
"""
