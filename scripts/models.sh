# shellcheck shell=bash
# Model servers for `dev.sh run`, and real models for `dev.sh live`. Both are kept in the user's cache.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/skillwright

# Installs a package from conda-forge into $cache/$1, unless its program $2 is already there.
conda_install() {
    local prefix=$cache/$1 conda
    [[ ! -x $prefix/bin/$2 ]] || return 0
    if ! conda=$(type -P micromamba || type -P conda); then
        echo "$2 was not found, and there is no micromamba or conda to install it with." >&2
        return 1
    fi
    echo "Installing $1 from conda-forge into $prefix" >&2
    # On Linux the default builds bring gigabytes of CUDA with them.
    local spec=$1
    [[ $(uname) != Linux ]] || spec+='=*=cpu*'
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$spec"
}

# Links the program $2 of the package $1 into the folder $3, where the programs look for it, unless it
# is on the PATH.
provide_program() {
    command -v "$2" >/dev/null || { conda_install "$1" "$2" && ln -sf "$cache/$1/bin/$2" "$3/"; }
}

# Ollama is the faster of these builds. llama-server takes every model, and makes embeddings.
provide_model_servers() {
    provide_program llama.cpp llama-server "$1" && provide_program ollama ollama "$1"
}

# Writes the model $1 of the hub to the GGUF file $2. Its publisher ships safetensors only. Ollama
# converts those by itself, where llama.cpp's converter needs PyTorch.
convert_model() (
    conda_install ollama ollama
    local hub=${HF_ENDPOINT:-https://huggingface.co} file work server
    work=$(mktemp -d "$cache/convert.XXXXXX")
    trap 'kill "${server:-}" 2>/dev/null || true; rm -rf "$work"' EXIT

    mkdir "$work/model"
    cd "$work/model" || exit
    for file in model.safetensors config.json tokenizer.json tokenizer_config.json; do
        curl --fail --location --silent --show-error --remote-name "${hub%/}/$1/resolve/main/$file"
    done
    # Ollama flattens subfolders, so an embedding model's pooling is stated beside its weights.
    if [[ $1 == sentence-transformers/* ]]; then
        echo '[{"type": "sentence_transformers.models.Pooling", "path": "."}]' >modules.json
        sed -i '1s/{/{"pooling_mode_mean_tokens": true,/' config.json
    fi
    echo "FROM ." >Modelfile

    local ollama=$cache/ollama/bin/ollama
    export HOME=$work OLLAMA_MODELS=$work/store OLLAMA_NO_CLOUD=1 OLLAMA_HOST=127.0.0.1:0
    "$ollama" serve &>"$work/log" &
    server=$!
    # The system chose the port, and only the log tells which.
    for _ in {1..100}; do
        OLLAMA_HOST=$(grep -oP 'Listening on \K127\.0\.0\.1:\d+' "$work/log") && break
        sleep 0.2
    done
    [[ -n $OLLAMA_HOST ]] || { cat "$work/log" >&2; exit 1; }

    "$ollama" create small 2>"$work/log" || { cat "$work/log" >&2; exit 1; }
    mv "$("$ollama" show --modelfile small | sed -n 's|^FROM /|/|p')" "$2"
)

# Sets the variable $1 to a GGUF file of the hub's model $2, unless the user has set it.
provide_live_model() {
    if [[ -z ${!1:-} ]]; then
        export "$1=$cache/${2#*/}.gguf"
        mkdir -p "$cache"
        [[ -f ${!1} ]] || convert_model "$2" "${!1}"
    fi
}
